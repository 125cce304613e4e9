// All of the offline feature that a page loads before its first frame. Keep it this small.

export function startOffline(notice: HTMLElement): void {
  const { dataset, classList } = document.documentElement;
  if (!dataset.build) return;

  /** The build's listing goes from the server when its other files do. */
  const lookForUpdate = async (): Promise<void> => {
    const listing = `${import.meta.env.BASE_URL}offline.${dataset.build}.json`;
    const response = await fetch(listing, { cache: 'no-store' }).catch(() => undefined);
    if (response?.status === 404) notice.hidden = false;
  };
  addEventListener('vite:preloadError', lookForUpdate);
  new PerformanceObserver((entries) => {
    const isLost = ({ name, responseStatus }: PerformanceResourceTiming): boolean =>
      responseStatus === 404 && !name.includes('/offline.');
    if ((entries.getEntries() as PerformanceResourceTiming[]).some(isLost)) void lookForUpdate();
  }).observe({ type: 'resource' });
  notice.querySelector('.primary')?.addEventListener('click', () => location.reload());
  notice.querySelector('.quiet')?.addEventListener('click', () => notice.remove());

  // Readers of a site that embeds a program have not asked to keep this one.
  if (top !== self) return;
  const keep = (): Promise<void> =>
    import('./keep-visit').then(({ keepVisit }) => keepVisit()).catch(() => undefined);
  addEventListener(classList.contains('fills') ? 'fledge:editable' : 'load', keep, { once: true });
}
