import { dataUrlOf } from '../core/data-url';
import { isFile } from '../core/site-files';
import { stockTypeOf } from '../core/stock-names';

const ADDRESSES = import.meta.glob<string>('./stock/*', {
  query: '?url',
  import: 'default',
  eager: true,
});

const fetched = new Map<string, string>();

/** Where the site keeps a stock file. */
export const stockAddress = (name: string): string => ADDRESSES[`./stock/${name}`] ?? '';

/** A stock file as a data URL. Rejects if it cannot be fetched. The next call tries again. */
export async function siteStockFile(name: string): Promise<string> {
  let url = fetched.get(name);
  if (!url) {
    const response = await fetch(stockAddress(name));
    if (!isFile(response)) throw new Error(`${name}: ${response.status}`);
    url = dataUrlOf(new Uint8Array(await response.arrayBuffer()), stockTypeOf(name));
    fetched.set(name, url);
  }
  return url;
}
