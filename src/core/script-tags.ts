const JAVASCRIPT = /^(|module|(text|application)\/(x-)?(java|ecma|type)script[\d.]*)$/i;

/** When a script element runs, given its attributes. Modules and deferred files wait for the rest. */
export function timingOf(
  attribute: (name: string) => string | undefined,
): 'never' | 'inPlace' | 'deferred' | 'module' {
  const type = attribute('type') ?? '';
  if (!JAVASCRIPT.test(type) || attribute('nomodule') !== undefined) return 'never';
  if (type.toLowerCase() === 'module') return 'module';
  return attribute('src') && attribute('defer') !== undefined ? 'deferred' : 'inPlace';
}
