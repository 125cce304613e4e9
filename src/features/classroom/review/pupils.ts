import type { Entry } from './entry';

export interface Pupil {
  key: string;
  latest: Entry;
  /** Newest first. */
  earlier: Entry[];
}

const SPACE_IN_CJK_NAME = /(?<=[\p{sc=Han}\p{sc=Hangul}\p{scx=Kana}\p{sc=Hira}]) /gu;

/** The same for one name however it was typed: in capitals, full width, or with other spacing. */
export function nameKey(name: string): string {
  const plain = name
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
  return plain.toLowerCase().replace(SPACE_IN_CJK_NAME, '');
}

/** In order of name. Hand-ins under one name are versions of one pupil's work. */
export function pupilsIn(entries: Entry[], language: string): Pupil[] {
  const pupils = new Map<string, Pupil>();
  for (const entry of [...entries].sort((a, b) => b.time - a.time || b.arrival - a.arrival)) {
    const key = nameKey(entry.name);
    const pupil = pupils.get(key);
    if (pupil) pupil.earlier.push(entry);
    else pupils.set(key, { key, latest: entry, earlier: [] });
  }
  const { compare } = new Intl.Collator(language, { numeric: true });
  return [...pupils.values()].sort((a, b) => compare(a.key, b.key));
}
