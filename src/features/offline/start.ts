// All of the offline feature that a page loads before its first frame. Keep it this small.
import { element } from '../../ui/page-data';
import { isSuperseded } from '../../ui/superseded';

/** The layout's notice is shown, for good, when a file turns out to have gone with this page's build. */
export function startOffline(): void {
  const { dataset, classList } = document.documentElement;
  if (!dataset.build) return;

  const notice = element('#updated');
  const lookForUpdate = async (): Promise<void> => {
    if (notice.hidden && (await isSuperseded())) notice.hidden = false;
  };
  addEventListener('vite:preloadError', lookForUpdate);
  // Workers, wasm and data are not Vite's to report.
  new PerformanceObserver((list) => {
    const entries = list.getEntries() as PerformanceResourceTiming[];
    if (entries.some(({ responseStatus }) => responseStatus === 404)) void lookForUpdate();
  }).observe({ type: 'resource', buffered: true });
  notice.querySelector('.primary')?.addEventListener('click', () => location.reload());
  notice.querySelector('.quiet')?.addEventListener('click', () => notice.remove());

  // Readers of a site that embeds a program have not asked to keep this one.
  if (top !== self) return;
  const keep = (): Promise<void> =>
    import('./keep-visit').then(({ keepVisit }) => keepVisit()).catch(() => undefined);
  addEventListener(classList.contains('fills') ? 'fledge:editable' : 'load', keep, { once: true });
}
