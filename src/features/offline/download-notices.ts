import { element } from '../../ui/page-data';
import { isSuperseded } from '../../ui/superseded';

/** Says when a press could not fetch its code, and when files have gone with this page's build. */
export function startDownloadNotices(): void {
  const [updated, failed] = [element('#updated'), element('#download-failed')];
  const lookForUpdate = async (): Promise<void> => {
    if (!updated.hidden || !(await isSuperseded())) return;
    updated.hidden = false;
    failed.hidden = true;
  };

  addEventListener('fledge:requested', ({ detail: download }) => {
    failed.hidden = true;
    download.catch(() => {
      failed.hidden = !updated.hidden;
      return lookForUpdate();
    });
  });

  // After Later, only a press that fails brings the notice back.
  const background = new AbortController();
  addEventListener('vite:preloadError', lookForUpdate, { signal: background.signal });
  // Workers, wasm and data are not Vite's to report.
  const observer = new PerformanceObserver((list) => {
    const entries = list.getEntries() as PerformanceResourceTiming[];
    if (entries.some(({ responseStatus }) => responseStatus === 404)) void lookForUpdate();
  });
  observer.observe({ type: 'resource', buffered: true });

  element('#updated .primary').addEventListener('click', () => location.reload());
  element('#updated .quiet').addEventListener('click', () => {
    updated.hidden = true;
    background.abort();
    observer.disconnect();
  });
  element('#download-failed .quiet').addEventListener('click', () => {
    failed.hidden = true;
  });
}
