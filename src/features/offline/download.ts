import { isFile, isPermanent, LISTING, stamp, stampedName } from '../../core/site-files';
import { isPage, type Listed, type Listing } from '../../core/site-listing';

/** Which build of which site a page belongs to. */
export interface Site {
  base: string;
  build: string;
}

/** The server has moved on to another build. */
export class Superseded extends Error {}

export const listingAddress = ({ base, build }: Site): string => base + stampedName(LISTING, build);

export async function fetchListing(site: Site): Promise<Listing> {
  return (await sound(listingAddress(site), site)).json();
}

/** Fetches a file whole, and refuses anything but this build's own. */
export async function download(
  { path }: Listed,
  site: Site,
  onBytes: (count: number) => void = () => undefined,
): Promise<Response> {
  const response = await sound(site.base + path, site);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      onBytes(chunk.length);
      controller.enqueue(chunk);
    },
  });
  const body = await new Response(response.body?.pipeThrough(counter)).blob();
  return new Response(body, {
    headers: { 'Content-Type': response.headers.get('Content-Type') ?? '' },
  });
}

async function sound(address: string, { build }: Site): Promise<Response> {
  const cache = isPermanent(address) ? 'force-cache' : 'no-cache';
  const response = await fetch(address, { cache, priority: 'low' });
  if (response.status === 404) throw new Superseded();
  if (isPage(address)) {
    const html = await response.clone().text();
    if (response.ok && html.includes(stamp(build))) return response;
    if (response.ok && html.includes(' data-build="')) throw new Superseded();
  } else if (isFile(response)) return response;
  throw new Error(`Something else answered for ${address}.`);
}
