declare module 'fledge:export-layout' {
  const code: string;
  export default code;
}
