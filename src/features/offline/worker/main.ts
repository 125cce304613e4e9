// Serves what pages have kept (see offline-cache.ts). It knows nothing of any one build, so a new
// build does not replace it, and no page ever has to be reloaded for it.
import { clientsClaim } from 'workbox-core';
import { registerRoute, setCatchHandler } from 'workbox-routing';
import { CacheFirst, NetworkFirst } from 'workbox-strategies';
import {
  filesCache,
  isFile,
  isPermanent,
  pagesCachePrefix,
  STAND_IN,
} from '../../../core/site-files';
import { LANGUAGES } from '../../../i18n/language';

declare const self: {
  registration: ServiceWorkerRegistration;
  skipWaiting(): Promise<void>;
  addEventListener(
    type: 'activate',
    listener: (event: { waitUntil(work: unknown): void }) => void,
  ): void;
};

/** How long a page that has been kept waits for a network that may be there only in name. */
const PATIENCE_SECONDS = 4;

const base = new URL(self.registration.scope).pathname;
const isOurs = (url: URL): boolean => url.href.startsWith(self.registration.scope);

/** From the newest build that has it. */
async function keptCopy(path: string): Promise<Response | undefined> {
  const key = path.replace(/index\.html$/, '').replace(/\/[^/.]+$/, '$&/');
  const names = (await caches.keys()).filter((name) => name.startsWith(pagesCachePrefix(base)));
  for (const cacheName of names.reverse()) {
    const response = await caches.match(key, { cacheName });
    if (response) return response;
  }
  return undefined;
}

registerRoute(
  ({ url, request }) => isOurs(url) && isPermanent(url.pathname) && request.cache !== 'no-store',
  new CacheFirst({
    cacheName: filesCache(base),
    matchOptions: { ignoreVary: true },
    plugins: [{ cacheWillUpdate: async ({ response }) => (isFile(response) ? response : null) }],
  }),
);

registerRoute(
  // A script's own fetch has no destination. That is `OfflineCache`, which wants no old copy.
  ({ url, request }) => isOurs(url) && !isPermanent(url.pathname) && request.destination !== '',
  new NetworkFirst({
    networkTimeoutSeconds: PATIENCE_SECONDS,
    plugins: [
      {
        // A page kept in passing, without the files that it needs, would hide a copy that works.
        cacheWillUpdate: async () => null,
        cachedResponseWillBeUsed: ({ request }) => keptCopy(new URL(request.url).pathname),
        fetchDidSucceed: async ({ request, response }) =>
          (response.status >= 500 && (await keptCopy(new URL(request.url).pathname))) || response,
      },
    ],
  }),
);

setCatchHandler(async ({ request, url }) => {
  if (request.mode !== 'navigate') return Response.error();
  const roots = LANGUAGES.map((language) => (language === 'en' ? base : `${base}${language}/`));
  const ownRoot = roots.findLast((root) => url.pathname.startsWith(root)) ?? base;
  const copies = await Promise.all([ownRoot, ...roots].map((root) => keptCopy(root + STAND_IN)));
  return copies.find(Boolean) ?? Response.error();
});

// A page is then requested while this worker starts, and not after.
self.addEventListener('activate', (event) =>
  event.waitUntil(self.registration.navigationPreload?.enable()),
);
void self.skipWaiting();
clientsClaim();
