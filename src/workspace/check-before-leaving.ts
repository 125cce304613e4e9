import { checkLastEdit } from './unasked-checks';
import type { Workspace } from './workspace';

/** A link is held up no longer than this. */
const LONGEST_WAIT_MS = 2000;

/** The link that a click is about to follow to another page, in this window. */
function leavingBy(click: MouseEvent): HTMLAnchorElement | undefined {
  const link = click.target instanceof Element && click.target.closest('a[href]');
  if (!(link instanceof HTMLAnchorElement) || click.defaultPrevented) return undefined;
  const hasModifier = click.ctrlKey || click.metaKey || click.shiftKey || click.altKey;
  const stays = hasModifier || link.target || link.download || link.pathname === location.pathname;
  return stays ? undefined : link;
}

/** A link to another page waits a moment for the verdict on an edit, so that a pass is not lost. */
export function checkBeforeLeaving(workspace: Workspace): void {
  addEventListener('click', async (click) => {
    const link = leavingBy(click);
    const verdict = link && !workspace.draft.peek()?.work.peek().passed && checkLastEdit(workspace);
    if (!verdict) return;
    click.preventDefault();
    await Promise.race([verdict, new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS))]);
    location.assign(link.href);
  });
}
