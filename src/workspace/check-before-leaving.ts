import type { Workspace } from './workspace';

/** A link is held up no longer than this. */
const LONGEST_WAIT_MS = 2000;

/** A link to another page waits a moment for the verdict on an edit, so that a pass is not lost. */
export function checkBeforeLeaving(workspace: Workspace): void {
  addEventListener('click', async (event) => {
    const link = event.target instanceof Element && event.target.closest('a[href]');
    if (!(link instanceof HTMLAnchorElement) || event.defaultPrevented) return;
    const opensElsewhere =
      link.target ||
      link.download ||
      event.ctrlKey ||
      event.metaKey ||
      event.shiftKey ||
      event.altKey;
    if (opensElsewhere || link.pathname === location.pathname || !workspace.awaitsVerdict) return;
    event.preventDefault();
    const patience = new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS));
    await Promise.race([workspace.check(), patience]);
    location.assign(link.href);
  });
}
