/** A step or a glossary term. */
export interface Entry {
  title: string;
  within: string;
  href: string;
  text: string;
}

export interface Hit {
  entry: Entry;
  /** The text round the first match. */
  excerpt: [before: string, match: string, after: string];
}

const fold = (text: string): string => text.normalize('NFKC').toLowerCase();

/** Entries that hold every word, best first. Parts of words match, as Japanese has no spaces. */
export function search(entries: Entry[], query: string): Hit[] {
  const words = fold(query).split(/\s+/).filter(Boolean);
  const [first] = words;
  if (!first) return [];
  return entries
    .map((entry) => ({ entry, scores: words.map((word) => score(entry, word)) }))
    .filter(({ scores }) => scores.every((each) => each > 0))
    .map(({ entry, scores }) => ({ entry, total: scores.reduce((sum, each) => sum + each) }))
    .sort((a, b) => b.total - a.total)
    .map(({ entry }) => ({ entry, excerpt: excerptOf(entry.text, first) }));
}

function score({ title, within, text }: Entry, word: string): number {
  const count = (where: string): number => Math.min(fold(where).split(word).length - 1, 4);
  return (fold(title) === word ? 20 : 0) + count(title) * 8 + count(within) * 5 + count(text);
}

function excerptOf(text: string, word: string): Hit['excerpt'] {
  const at = text.toLowerCase().indexOf(word);
  const [start, end] = at < 0 ? [0, 0] : [at, at + word.length];
  const before =
    start > 60 ? `…${text.slice(start - 60, start).replace(/^\w*\s/, '')}` : text.slice(0, start);
  const after =
    text.length > end + 120
      ? `${text.slice(end, end + 120).replace(/\s\w*$/, '')}…`
      : text.slice(end);
  return [before, text.slice(start, end), after];
}
