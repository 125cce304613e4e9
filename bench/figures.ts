/** What a benchmark measured, by name. */
export type Figures = Record<string, string>;

export function percentile(values: number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))] ?? Number.NaN;
}

export const median = (values: number[]): number => percentile(values, 0.5);

/** The medians of two measurements, taken turn about so that both meet the same machine. */
export async function alternate(
  rounds: number,
  ours: () => Promise<number>,
  theirs: () => Promise<number>,
): Promise<[ours: number, theirs: number]> {
  const [first, second]: [number[], number[]] = [[], []];
  for (let round = 0; round < rounds; round++) {
    first.push(await ours());
    second.push(await theirs());
  }
  return [median(first), median(second)];
}

export const ms = (value: number): string => `${value.toFixed(value < 100 ? 1 : 0)} ms`;
export const kB = (bytes: number): string => `${(bytes / 1000).toFixed(0)} kB`;

export function against([ours, theirs]: [number, number]): string {
  return `${ms(ours)} against ${ms(theirs)}: ${(ours / theirs).toFixed(2)} ×`;
}
