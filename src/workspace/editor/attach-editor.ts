import { signal } from '@preact/signals';
import { compiler } from '../../compiler/client';
import { isTypeScript } from '../../core/file-kinds';
import { isSaveKey } from '../../core/keys';
import type { MoreMenu } from '../menu/MoreMenu';
import type { Workspace } from '../workspace';

/** The editor does not wait longer than this for a first frame that is slow to come. */
const LONGEST_WAIT_MS = 700;

/** Set once the editor's code has arrived, as the menu's comes with it. */
export const moreMenu = signal<typeof MoreMenu | undefined>(undefined);

/** The browser would offer to save the page. The editor answers the key, once it has come. */
const cancelSaveKey = (event: KeyboardEvent): unknown => isSaveKey(event) && event.preventDefault();

/** Fetches the editor once the first frame is drawn, and after it the compiler if it is needed. */
export async function attachEditor(workspace: Workspace, parent: HTMLElement): Promise<void> {
  addEventListener('keydown', cancelSaveKey);
  await new Promise<void>((resolve) => {
    setTimeout(resolve, LONGEST_WAIT_MS);
    workspace.isBusy.subscribe((isBusy) => isBusy || resolve());
  });
  const { connectEditor, MoreMenu } = await import('./connect-editor');
  connectEditor(workspace, parent);
  moreMenu.value = MoreMenu;
  // Keeping the page for offline use waits for this.
  workspace.isBusy.subscribe((isBusy) => isBusy || dispatchEvent(new Event('fledge:editable')));
  workspace.task.subscribe((task) => {
    if (task && isTypeScript(task.starter)) void compiler.warmUp();
  });
}
