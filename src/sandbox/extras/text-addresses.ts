const TYPES: Record<string, string> = {
  json: 'application/json',
  svg: 'image/svg+xml',
  xml: 'text/xml',
};

/** A data URL for each text file, so that it loads by name as an asset does. */
export function textAddresses(texts: Record<string, string>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(texts).map(([name, text]) => {
      const type = TYPES[name.split('.').at(-1)?.toLowerCase() ?? ''] ?? 'text/plain';
      const bytes = Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte));
      return [name, `data:${type};charset=utf-8;base64,${btoa(bytes.join(''))}`];
    }),
  );
}
