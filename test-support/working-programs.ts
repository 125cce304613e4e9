import { readFileSync } from 'node:fs';

const text = readFileSync(new URL('fixtures/working-programs.txt', import.meta.url), 'utf8');

/** Pairs of a heading and what follows it, where each heading's line starts with `mark`. */
function sections(whole: string, mark: string): [string, string][] {
  const [, ...parts] = whole.split(new RegExp(`^${mark} (.*)\\n`, 'm'));
  return parts.flatMap((part, i) => (i % 2 ? [] : [[part, parts[i + 1] ?? '']]));
}

/** Programs that do what their writer meant, in the many styles that hobbyists have. */
export const WORKING_PROGRAMS = sections(text, '===').map(([title, body]) => ({
  title,
  files: sections(body.startsWith('---') ? body : `--- main.js\n${body}`, '---').map(
    ([name, text]) => ({ name, text }),
  ),
}));
