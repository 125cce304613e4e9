/** Words of a program that may ask the page to do something for it. */
export const EFFECT_WORDS = /\b(?:(?:storeItem|getItem)\s*\(|(?:local|session)Storage)/;
