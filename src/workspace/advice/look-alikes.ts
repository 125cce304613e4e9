import { explainText } from '../../i18n/explain';
import { type Advice, advise, type Edit, say } from './advice';
import { KEYWORDS } from './known-names';
import type { Reading } from './reading';
import type { Source } from './source';

type Kind = keyof ReturnType<typeof explainText>['characters'];

interface LookAlike extends Edit {
  character: string;
  /** The name that it stands in, or else itself. */
  word: string;
  kind: Kind;
}

const SIGNS: [Kind, characters: string, meant: string | string[]][] = [
  ['curlyQuote', '“”„‘’´', `"""'''`],
  ['dash', '‐‑‒–—―−', '-------'],
  ['fullWidth', '、。「」', ',.[]'],
  ['mathsSign', '×÷≤≥≠…', ['*', '/', '<=', '>=', '!==', '...']],
];

const FOREIGN_LETTERS = 'аеорсухіАВЕКМНОРСТХο';
const LATIN_LETTERS = 'aeopcyxiABEKMHOPCTXo';
const EAST_ASIAN_LETTER = /(?!\u3164)[\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Han}\p{sc=Hangul}]/u;
const WORD_OR_SIGN = /[\p{ID_Continue}$]+|[^\0-\x7f]/gu;

/** `word` is the name that the character stands in, and `next` is the code after it. */
function identify(character: string, word: string, next: string): [Kind, string] | undefined {
  if (/[\p{Cf}\u3164]/u.test(character)) return ['invisible', ''];
  if (character === '\u3000') return ['wideSpace', ' '];
  if (/\p{Zs}/u.test(character)) return ['oddSpace', ' '];
  // A name in Japanese or Korean is a fine name, wide digits and long vowels included.
  if (EAST_ASIAN_LETTER.test(word)) return undefined;
  if (character === 'ー') return ['dash', '-'];
  if (/[\uff01-\uff5e]/.test(character)) return ['fullWidth', character.normalize('NFKC')];
  // Word processors make one long dash of `--`.
  if (/[–—]/.test(character) && /^[;)]/.test(next)) return ['dash', '--'];
  const latin = LATIN_LETTERS[FOREIGN_LETTERS.indexOf(character)];
  const passesAsLatin = /[a-z]/i.test(word) && new RegExp(`^[\\w$${FOREIGN_LETTERS}]+$`).test(word);
  if (latin) return passesAsLatin ? ['foreignLetter', latin] : undefined;
  const [kind, characters = '', meant] = SIGNS.find(([, each]) => each.includes(character)) ?? [];
  return kind && [kind, meant?.[characters.indexOf(character)] ?? ''];
}

function findLookAlikes({ scan: { code } }: Source): LookAlike[] {
  const found: LookAlike[] = [];
  for (const { 0: word, index } of code.matchAll(WORD_OR_SIGN)) {
    for (const { 0: character, index: within } of word.matchAll(/[^\0-\x7f]/gu)) {
      const from = index + within;
      const to = from + character.length;
      const [kind, insert = ''] = identify(character, word, code.slice(to, to + 1)) ?? [];
      if (kind) found.push({ from, to, insert, character, word, kind });
    }
  }
  return found;
}

/** JavaScript takes any space as a space, and an odd name does no harm unless it has a double. */
function doesHarm({ kind, word }: LookAlike, all: LookAlike[], reading: Reading): boolean {
  if (kind === 'wideSpace' || kind === 'oddSpace' || word === '\ufeff') return false;
  const isNamed = (name: string): boolean =>
    reading.declarations.has(name) || reading.properties.has(name);
  if (!/^[\p{ID_Start}_$]/u.test(word)) return true;
  // What a broken file declares cannot be told.
  if (!isNamed(word) && reading.sources.every(({ parses }) => parses)) return true;
  const plain = word.replace(
    /./gu,
    (one) => all.find((each) => each.character === one)?.insert ?? one,
  );
  return (
    KEYWORDS.includes(plain) ||
    isNamed(plain) ||
    reading.uses.has(plain) ||
    reading.members.has(plain)
  );
}

/** Names the characters that only look like code, with one Fix for all of a file's. */
export function lookAlikes(source: Source, reading: Reading): Advice | undefined {
  const found = findLookAlikes(source);
  const first = found.find((each) => doesHarm(each, found, reading));
  if (!first) return undefined;
  const { characters } = explainText();
  const sentences = new Map<string, string>();
  for (const { character, kind, insert } of found) {
    const code = `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
    sentences.set(character, characters[kind]({ character, meant: insert, code }));
  }
  const advice = advise(source, first, say('lookAlikes', [...sentences.values()]), found);
  return { ...advice, spans: found.map(({ from, to }) => ({ from, to })) };
}
