import { pointAt } from './import';
import type { WorkspacePage } from './workspace-page';

/** Clicks OK. Playwright's own click misses what is inside a frame that is scaled. */
export async function closeAlert(workspace: WorkspacePage) {
  await workspace.page.mouse.click(...(await pointAt(workspace, '[role=alertdialog] button')));
}
