declare module 'fledge:sharp-canvas' {
  const code: string;
  export default code;
}
