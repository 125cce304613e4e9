import { LISTING, stampedName } from '../core/site-files';

/** Whether the server has dropped this page's build. Its listing goes when its other files do. */
export async function isSuperseded(): Promise<boolean> {
  const { build } = document.documentElement.dataset;
  if (!build) return false;
  const listing = import.meta.env.BASE_URL + stampedName(LISTING, build);
  const response = await fetch(listing, { cache: 'no-store' }).catch(() => undefined);
  return response?.status === 404;
}
