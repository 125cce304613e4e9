/** As many digits as can be read in a number that keeps changing. */
export function shortNumber(value: number): string {
  // What is left of 0 after rounding errors.
  if (Math.abs(value) < 1e-12) return '0';
  return String(Number(Math.abs(value) >= 1 ? value.toFixed(2) : value.toPrecision(3)));
}
