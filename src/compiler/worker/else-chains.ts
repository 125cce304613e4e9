// esbuild recurses for each `else if`, and in a worker it runs out of stack after a thousand or so.

const LONGEST_CHAIN = 200;
const CUT = '__fledgeCut;';

/** Ends a long chain now and then with a statement that does nothing, so that a new one begins. */
export function cutElseChains(code: string): string {
  let links = 0;
  const cut = code.replace(/\belse\s+(?=if\s*\()/g, (link) =>
    ++links % LONGEST_CHAIN === 0 ? link + CUT : link,
  );
  return links > 3 * LONGEST_CHAIN ? cut : code;
}

/** Undoes `cutElseChains` in what esbuild made of its result. No line moves. */
export const joinElseChains = (code: string): string => code.replaceAll(CUT, '');
