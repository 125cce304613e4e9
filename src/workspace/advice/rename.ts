import type { Edit } from './advice';
import type { Located, Reading } from './reading';

/** A name like `name` that the program does not have. */
export function otherName(name: string, reading: Reading): string {
  const stem = `my${name.charAt(0).toUpperCase()}${name.slice(1)}`;
  let other = stem;
  for (let n = 2; reading.declarations.has(other) || reading.uses.has(other); n++) other = stem + n;
  return other;
}

/**
 * Gives a variable its `otherName` at each of its places. Gives no edits unless those are all in
 * one readable file, and no code in an attribute or a string could mean it too.
 */
export function renaming(name: string, places: Located[], reading: Reading): Edit[] {
  const inText = new RegExp(
    `\\beval\\(|(\\bon[a-z]+\\s*=|set(Timeout|Interval)\\()\\s*\\\\?(["'])((?!\\3).)*\\b${name}\\b`,
  );
  const isInOneFile = places.every(({ source }) => source === places[0]?.source && source.parses);
  if (!isInOneFile || reading.files.some(({ text }) => inText.test(text))) return [];
  const other = otherName(name, reading);
  return places
    .map(({ node }) => {
      const isShorthand = /^(Pattern)?Property$/.test(node.parent?.name ?? '') && !node.prevSibling;
      return { from: node.from, to: node.to, insert: isShorthand ? `${name}: ${other}` : other };
    })
    .sort((a, b) => a.from - b.from);
}
