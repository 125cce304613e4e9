// The short texts that a translation gives in tables: comments in code, and labels in figures.

/** From English to the translation. */
export type Phrases = Record<string, string>;

const COMMENT = /^((?:[^'"`/\n]|'[^'\n]*'|"[^"\n]*"|`[^`\n]*`|\/(?!\/))*\/\/ *)(.*\S)/gm;
const LABEL = /(<text\b[^>]*>\s*)([^<]*[^<\s])/g;
/** `x`, `vy` and `90°` read the same in every language. */
const HAS_A_WORD = /[A-Za-z]{3}/;

function phrasesIn(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)]
    .map(([, , phrase = '']) => phrase)
    .filter((phrase) => HAS_A_WORD.test(phrase));
}

function replacePhrases(text: string, pattern: RegExp, phrases: Phrases): string {
  return text.replace(pattern, (whole, before: string, phrase: string) =>
    Object.hasOwn(phrases, phrase) ? before + phrases[phrase] : whole,
  );
}

export const commentsIn = (code: string): string[] => phrasesIn(code, COMMENT);
export const labelsIn = (svg: string): string[] => phrasesIn(svg, LABEL);

export function translateComments(code: string, comments: Phrases): string {
  return replacePhrases(code, COMMENT, comments);
}

export function translateLabels(svg: string, labels: Phrases): string {
  const escaped = Object.entries(labels).map(([english, label]) => [
    english,
    label.replaceAll('<', '&lt;'),
  ]);
  return replacePhrases(svg, LABEL, Object.fromEntries(escaped));
}
