// A check's test data, as short code for a learner to read.

const MOST_ITEMS = 3;

export function describeValue(value: unknown): string {
  if (typeof value === 'number') return String(Math.round(value * 100) / 100);
  if (typeof value === 'string') return `'${value}'`;
  if (typeof value !== 'object' || value === null) return String(value);
  if (Array.isArray(value)) {
    const shown = value.slice(0, MOST_ITEMS).map(describeValue).join(', ');
    return `[${shown}${value.length > MOST_ITEMS ? `, …(${value.length})` : ''}]`;
  }
  const fields = Object.entries(value).map(([key, each]) => `${key}: ${describeValue(each)}`);
  return `{ ${fields.join(', ')} }`;
}

export function describeValues(values: Record<string, unknown>): string | undefined {
  const each = Object.entries(values).map(([name, value]) => `${name} = ${describeValue(value)}`);
  return each.join('; ') || undefined;
}
