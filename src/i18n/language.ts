export const LANGUAGES = ['en', 'ja', 'ko'] as const;

export type Language = (typeof LANGUAGES)[number];

export const LANGUAGE_NAMES: Record<Language, string> = {
  en: 'English',
  ja: '日本語',
  ko: '한국어',
};

/** Nothing in Node or in a worker. */
function documentLanguage(): Language | undefined {
  const { document } = globalThis as { document?: { documentElement: { lang: string } } };
  return LANGUAGES.find((language) => language === document?.documentElement.lang);
}

/** The language of the page that this code runs in. */
export function pageLanguage(): Language {
  return documentLanguage() ?? 'en';
}

type Texts<Text> = { en: Text } & Record<Language, NoInfer<Text>>;

/**
 * One feature's words. A built page has only its own language's (see node/build/words.ts), so
 * asking a page for another throws, in the preview too.
 */
export function localise<Text>(texts: Texts<Text>): (language?: Language) => Text {
  const text = inEveryLanguage(texts);
  return (language = pageLanguage()) => {
    if (language === (documentLanguage() ?? language)) return text(language);
    throw new Error(`This page has no words in "${language}". Use inEveryLanguage for them.`);
  };
}

/** Words that a page loads in all languages. Throws if one lacks a string that English has. */
export function inEveryLanguage<Text>(texts: Texts<Text>): (language: Language) => Text {
  const missing = LANGUAGES.flatMap((language) => missingFrom(texts[language], texts.en, language));
  if (missing.length > 0) throw new Error(`Not translated: ${missing.join(', ')}`);
  return (language) => texts[language];
}

function missingFrom(words: unknown, english: unknown, path: string): string[] {
  if (words === english) return [];
  if (!words || typeof words !== typeof english) return [path];
  if (typeof english !== 'object') return [];
  return Object.entries(english ?? {}).flatMap(([key, part]) =>
    missingFrom(Reflect.get(words as object, key), part, `${path}.${key}`),
  );
}
