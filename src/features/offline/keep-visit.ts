import { isPermanent, STAND_IN } from '../../core/site-files';
import { isPage, withNeeds } from '../../core/site-listing';
import { address } from '../../ui/address';
import { download, fetchListing, type Site } from './download';
import { openShelf, thisSite } from './open-shelf';
import type { Shelf } from './shelf';

/** Keeps this page, and all that it may come to load, for when the network or its build is gone. */
export async function keepVisit(): Promise<void> {
  const site = thisSite();
  if (!site) return;
  const page = pathOf(location.href, site)
    .replace(/index\.html$/, '')
    .replace(/[^/]$/, '$&/');
  if (!isSecureContext) return warmHttpCache(page, site);

  const shelf = await openShelf(site);
  if (!shelf) return;
  // A saved course is brought up to date first, so that none of its pages lacks its large files.
  for (const language of await shelf.savedLanguages()) await shelf.saveCourse(language);
  keepWhatLoads(shelf, site);
  const others = ['', STAND_IN].map((path) => pathOf(address(path), site));
  await shelf.keep(withNeeds(shelf.listing, [page, ...others]));
  await shelf.tidy();
}

/** The service worker keeps no pictures, and has not seen what was asked for before it began. */
function keepWhatLoads(shelf: Shelf, site: Site): void {
  const seen = new Set<string>();
  new PerformanceObserver((entries) => {
    const paths = (entries.getEntries() as PerformanceResourceTiming[])
      .filter(({ workerStart, initiatorType }) => workerStart === 0 || initiatorType !== 'fetch')
      .map(({ name }) => pathOf(name, site));
    const files = shelf.listing.filter(
      ({ path }) => paths.includes(path) && !seen.has(path) && !isPage(path),
    );
    for (const { path } of files) seen.add(path);
    // The next visit tries again.
    if (files.length > 0) shelf.keep(files).catch(() => undefined);
  }).observe({ type: 'resource', buffered: true });
}

/** With no service worker, only the browser's own cache can hold what a new build would take away. */
async function warmHttpCache(page: string, site: Site): Promise<void> {
  for (const file of withNeeds(await fetchListing(site), [page])) {
    if (isPermanent(file.path)) await download(file, site);
  }
}

function pathOf(url: string, { base }: Site): string {
  return decodeURI(new URL(url, location.href).pathname).slice(base.length);
}
