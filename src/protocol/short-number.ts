/** As many digits as can be read in a number that keeps changing. */
export function shortNumber(value: number): string {
  return String(Number(Math.abs(value) >= 1 ? value.toFixed(2) : value.toPrecision(3)));
}
