import { dataUrlOf } from './data-url';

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
      return [name, dataUrlOf(new TextEncoder().encode(text), `${type};charset=utf-8`)];
    }),
  );
}
