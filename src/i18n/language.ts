export const LANGUAGES = ['en', 'ja', 'ko'] as const;

export type Language = (typeof LANGUAGES)[number];

export const LANGUAGE_NAMES: Record<Language, string> = {
  en: 'English',
  ja: '日本語',
  ko: '한국어',
};

/** The language of the page that this code runs in. */
export function pageLanguage(): Language {
  const tag = globalThis.document?.documentElement.lang;
  return LANGUAGES.find((language) => language === tag) ?? 'en';
}

/** One feature's words in every language. The English ones set the shape that the rest must have. */
export function localise<Text>(
  texts: { en: Text } & Partial<Record<Language, NoInfer<Text>>>,
): (language?: Language) => Text {
  return (language = pageLanguage()) => texts[language] ?? texts.en;
}
