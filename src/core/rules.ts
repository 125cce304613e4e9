/** The rules whose forces a lesson may declare. Each has a label in every language. */
export const RULES = [
  'alignment',
  'cohesion',
  'separation',
  'walls',
  'gravity',
  'seek',
  'flee',
  'arrive',
  'pursue',
  'evade',
  'wander',
  'avoid',
  'follow',
  'steering',
] as const;

export type Rule = (typeof RULES)[number];
