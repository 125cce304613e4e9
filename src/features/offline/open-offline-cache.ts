import { WORKER } from '../../core/site-files';
import { BASE } from '../../ui/address';
import { fetchListing, type Site } from './download';
import { OfflineCache } from './offline-cache';

/** Nothing under the dev server, whose pages belong to no build. */
export function thisSite(): Site | undefined {
  const { build } = document.documentElement.dataset;
  return build ? { base: BASE, build } : undefined;
}

/** Gives nothing where there can be no service worker, as over plain http. */
export async function openOfflineCache(site: Site): Promise<OfflineCache | undefined> {
  const { serviceWorker } = navigator as Partial<Navigator>;
  if (!serviceWorker) return undefined;
  const registration = await serviceWorker
    .register(site.base + WORKER)
    .catch(() => serviceWorker.getRegistration(site.base))
    .catch(() => undefined);
  if (!registration) return undefined;
  await serviceWorker.ready;
  return new OfflineCache(site, await fetchListing(site));
}
