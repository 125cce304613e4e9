/// <reference types="astro/client" />

declare module 'fledge:sandbox-runtime' {
  const code: string;
  export default code;
}

/** The wasm's length in bytes once decompressed, which no response header gives. */
declare module 'fledge:esbuild-size' {
  const bytes: number;
  export default bytes;
}

declare module 'fledge:type-service' {
  export const workerAddress: string;
  export const librariesAddress: string;
}
