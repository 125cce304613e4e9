const MOST_NAMED = 8;

/** Names for one sentence: all of them, or the first few and how many more there are. */
export function shortList(names: string[], more: (count: number) => string): string[] {
  if (names.length <= MOST_NAMED) return names;
  return [...names.slice(0, MOST_NAMED - 2), more(names.length - MOST_NAMED + 2)];
}
