// All of the offline feature that a page loads before its first frame. Keep it this small.
import { startDownloadNotices } from './download-notices';

export function startOffline(): void {
  startDownloadNotices();
  const { dataset, classList } = document.documentElement;
  if (!dataset.build) return;

  // Readers of a site that embeds a program have not asked to keep this one.
  if (top !== self) return;
  const keep = (): Promise<void> =>
    import('./keep-visit').then(({ keepVisit }) => keepVisit()).catch(() => undefined);
  addEventListener(classList.contains('fills') ? 'fledge:editable' : 'load', keep, { once: true });
}
