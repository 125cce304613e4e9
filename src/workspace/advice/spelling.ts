export interface Suggestion {
  name: string;
  /** Whether only capitals differ. */
  isCase: boolean;
  /** Whether it is near enough, and alone enough, to be put in without asking. */
  isCertain: boolean;
}

/** How many letters must be added, dropped, changed or swapped to turn one word into the other. */
export function slips(a: string, b: string): number {
  const width = b.length + 1;
  const table: number[] = [];
  const at = (i: number, j: number): number => table[i * width + j] ?? 0;
  for (let i = 0; i <= a.length; i++) {
    for (let j = 0; j <= b.length; j++) {
      const isSwap = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      const change = at(i - 1, j - 1) + Number(a[i - 1] !== b[j - 1]);
      const swap = isSwap ? at(i - 2, j - 2) + 1 : change;
      table.push(i && j ? Math.min(at(i - 1, j) + 1, at(i, j - 1) + 1, change, swap) : i + j);
    }
  }
  return at(a.length, b.length);
}

/** Whether two letters that stand side by side have changed places, and nothing else. */
export function isSwap(a: string, b: string): boolean {
  return (
    a.length === b.length && slips(a, b) === 1 && [...a].sort().join() === [...b].sort().join()
  );
}

/**
 * The name that was most likely meant. In a short word only a swap counts as a slip: `cxt` is a
 * misspelt `ctx`, but `vy` is not a misspelt `vx`.
 */
export function suggest(word: string, names: Iterable<string>): Suggestion | undefined {
  const allowed = word.length < 8 ? 1 : 2;
  const near = [...new Set(names)]
    .filter((name) => name !== word && Math.abs(name.length - word.length) <= allowed)
    .map((name) => ({ name, slips: slips(word.toLowerCase(), name.toLowerCase()) }))
    .filter((each) => each.slips <= allowed)
    .sort((a, b) => a.slips - b.slips);
  const best = near.find(({ name, slips }) => word.length > 3 || slips === 0 || isSwap(word, name));
  if (!best) return undefined;
  // `ball2` beside `ball1`, `speedY` beside `speedX` and `ball` beside `balls` may each be meant.
  const stem = (name: string): string => name.replace(/([\dXYZ]+|s)$/, '');
  const isSibling = best.slips > 0 && stem(best.name) === stem(word);
  // A name that is short of one letter, or has one too many, is as likely as any.
  const isRival = ({ name, slips: count }: (typeof near)[number]): boolean =>
    name.length === word.length && (word.length < 4 || best.slips === 0)
      ? count === 0 || isSwap(word, name)
      : count <= best.slips || slips(word, name) === 1;
  const isAlone = !near.some((each) => each !== best && each.name.length > 1 && isRival(each));
  return { name: best.name, isCase: best.slips === 0, isCertain: isAlone && !isSibling };
}
