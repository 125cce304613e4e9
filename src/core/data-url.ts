/** Few enough to pass as arguments. */
const BYTES_AT_ONCE = 8192;

export function dataUrlOf(bytes: Uint8Array, type: string): string {
  let binary = '';
  for (let at = 0; at < bytes.length; at += BYTES_AT_ONCE) {
    binary += String.fromCharCode(...bytes.subarray(at, at + BYTES_AT_ONCE));
  }
  return `data:${type};base64,${btoa(binary)}`;
}

/** What is kept and passed round as an asset. Nothing in one can end a quote or a tag. */
export const DATA_URL = /^data:[\w.+/;=-]*;base64,[\w+/=]*$/;
