// From what a learner types to the runs that are meant.

export const MOST_VALUES = 200;
export const MOST_SEEDS = 100;
export const MOST_RUNS = 1000;
export const MOST_FRAMES = 100_000;
/** With these, every value on the way is written exactly. */
export const MOST_DIGITS = 7;

export type Field = 'from' | 'to' | 'step' | 'seeds' | 'frames';

/** The boxes, as typed. */
export type Fields = Record<Field, string>;

export interface Settings {
  /** From least to greatest. */
  values: number[];
  seeds: number;
  frames: number;
}

export interface Mistake {
  kind:
    | 'notNumber'
    | 'tooManyDigits'
    | 'noStep'
    | 'stepTooLarge'
    | 'tooManyValues'
    | 'seeds'
    | 'tooManyRuns'
    | 'frames';
  field: Field;
}

/** Takes full-width digits and signs, and commas for thousands or a decimal point. Otherwise NaN. */
export function readNumber(typed: string): number {
  const text = typed
    .normalize()
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .trim()
    .replace(/^[−‐–—ーｰ]/, '-')
    .replaceAll('。', '.')
    .replaceAll('、', ',');
  const hasThousands = /^[+-]?[1-9]\d{0,2}([, ]\d{3})+(\.\d*)?$/.test(text);
  const plain = hasThousands ? text.replace(/[, ]/g, '') : text.replace(',', '.');
  return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(plain) ? Number(plain) : Number.NaN;
}

const rounded = (value: number): number => Number(value.toFixed(MOST_DIGITS)) + 0;

/** A range is taken whichever way round it is written, and a step whatever its sign. */
export function settingsOf(fields: Fields): Settings | Mistake {
  for (const field of ['from', 'to', 'step'] as const) {
    const value = readNumber(fields[field]);
    if (Number.isNaN(value)) return { kind: 'notNumber', field };
    const fits = Math.abs(value) < 10 ** MOST_DIGITS && rounded(value) === value;
    if (!fits) return { kind: 'tooManyDigits', field };
  }
  const [from, to] = [readNumber(fields.from), readNumber(fields.to)];
  const step = Math.abs(readNumber(fields.step)) * Math.sign(to - from);
  if (from !== to && step === 0) return { kind: 'noStep', field: 'step' };
  const count = from === to ? 1 : Math.floor(rounded((to - from) / step)) + 1;
  if (from !== to && count === 1) return { kind: 'stepTooLarge', field: 'step' };
  if (count > MOST_VALUES) return { kind: 'tooManyValues', field: 'step' };

  const [seeds, frames] = [readNumber(fields.seeds), readNumber(fields.frames)];
  if (!isWhole(seeds, 1, MOST_SEEDS)) return { kind: 'seeds', field: 'seeds' };
  if (count * seeds > MOST_RUNS) return { kind: 'tooManyRuns', field: 'seeds' };
  if (!isWhole(frames, 0, MOST_FRAMES)) return { kind: 'frames', field: 'frames' };
  const values = Array.from({ length: count }, (_, index) => rounded(from + index * step));
  return { values: values.sort((a, b) => a - b), seeds, frames };
}

function isWhole(value: number, least: number, most: number): boolean {
  return Number.isInteger(value) && value >= least && value <= most;
}

/** Round steps on both sides of a number. A whole number stays whole, and none reaches 0. */
export function suggestedRange(value: number): Pick<Fields, 'from' | 'to' | 'step'> {
  const size = Math.abs(value);
  const power = 10 ** Math.floor(Math.log10(size / 5));
  const round = ([5, 2, 1].find((times) => times * power <= (size / 5) * 1.001) ?? 1) * power;
  const step = Number.isInteger(value) ? Math.max(1, round) : round;
  const stepsDown = Math.max(0, Math.min(4, Math.ceil(rounded(size / step)) - 1));
  const ends = [size - stepsDown * step, size + 4 * step].map((end) =>
    String(rounded(value < 0 ? -end : end)),
  );
  const [from = '', to = ''] = value < 0 ? ends.reverse() : ends;
  return { from, to, step: String(rounded(step)) };
}
