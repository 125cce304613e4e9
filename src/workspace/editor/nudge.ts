/** How many digits follow the point, or nothing for a number that is not plain decimal. */
export function decimalsOf(literal: string): number | undefined {
  const match = /^-?(?:\d*\.(\d+)|0|[1-9]\d*)$/.exec(literal);
  return match ? (match[1]?.length ?? 0) : undefined;
}

/** A number moved by `steps` of its last digit, written with as many digits as it had. */
export function nudged(literal: string, steps: number): string {
  if (steps === 0) return literal;
  const decimals = Math.min(decimalsOf(literal) ?? 0, 20);
  const units = Math.round(Number(literal) * 10 ** decimals) + steps;
  return (units / 10 ** decimals).toFixed(decimals);
}
