// What sets an exercise apart from a step, and the numbers that it varies.

export const EXERCISE_KINDS = ['predict', 'mend', 'match', 'write', 'build'] as const;
export const LEVELS = ['support', 'core', 'stretch'] as const;

/** What a Predict exercise asks. */
export type Question =
  | { what: 'output'; frame: number }
  | { what: 'place'; frame: number; within: number; size: [number, number]; colour?: string };

export const LONGEST_GUESS = 500;

export interface Exercise {
  kind: (typeof EXERCISE_KINDS)[number];
  level: (typeof LEVELS)[number];
  vary: Record<string, number[]>;
  ask?: Question;
}

export type Numbers = Record<string, number>;

/** An author's `{{name}}`, as one word, so that code with it still parses and is coloured whole. */
export const BLANK = /BLANK([a-z]\w*?)BLANK/g;

export const markBlanks = (text: string): string =>
  text.replace(/\{\{ *([a-z]\w*) *\}\}/g, 'BLANK$1BLANK');

/** A copy of plain data, with the numbers in place of the blanks in all its strings. */
export function fillBlanks<Data>(data: Data, numbers: Numbers): Data {
  return JSON.parse(JSON.stringify(data).replace(BLANK, (_, name) => String(numbers[name])));
}

export function countVariants({ vary }: Exercise): number {
  return Object.values(vary).reduce((count, list) => count * list.length, 1);
}

/**
 * Variant 0 has the first number of each list. Those up to `countVariants` all differ, and the
 * next one changes most numbers. Stored work names its variant, so this must never change.
 */
export function numbersOf({ vary }: Exercise, variant: number): Numbers {
  let [rest, place] = [variant, 0];
  const entries = Object.entries(vary).map(([name, list]) => {
    place += rest % list.length;
    rest = Math.floor(rest / list.length);
    return [name, list[place % list.length]];
  });
  return Object.fromEntries(entries);
}
