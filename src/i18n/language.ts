export const LANGUAGES = ['en', 'ja', 'ko'] as const;

export type Language = (typeof LANGUAGES)[number];

export const LANGUAGE_NAMES: Record<Language, string> = {
  en: 'English',
  ja: '日本語',
  ko: '한국어',
};

/** The language of the page that this code runs in. */
export function pageLanguage(): Language {
  const { document } = globalThis as { document?: { documentElement: { lang: string } } };
  const tag = document?.documentElement.lang;
  return LANGUAGES.find((language) => language === tag) ?? 'en';
}

/**
 * One feature's words in every language. Throws if a language lacks a string that English has.
 * In the browser, a built site has only the page's own language: see site/words.ts.
 */
export function localise<Text>(
  texts: { en: Text } & Record<Language, NoInfer<Text>>,
): (language?: Language) => Text {
  const missing = LANGUAGES.flatMap((language) => missingFrom(texts[language], texts.en, language));
  if (missing.length > 0) throw new Error(`Not translated: ${missing.join(', ')}`);
  return (language = pageLanguage()) => texts[language];
}

function missingFrom(words: unknown, english: unknown, path: string): string[] {
  if (words === english) return [];
  if (!words || typeof words !== typeof english) return [path];
  if (typeof english !== 'object') return [];
  return Object.entries(english ?? {}).flatMap(([key, part]) =>
    missingFrom(Reflect.get(words as object, key), part, `${path}.${key}`),
  );
}
