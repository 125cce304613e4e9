// The published types bring all of Node's with them, which a page must not have.
declare module 'papaparse' {
  const Papa: {
    unparse(
      rows: unknown[][],
      options: { newline: string; quotes: (value: unknown) => boolean },
    ): string;
  };
  export default Papa;
}
