import { compiler, isTypeScript } from '../../compiler/client';
import type { Workspace } from '../workspace';

/** The editor does not wait longer than this for a first frame that is slow to come. */
const LONGEST_WAIT_MS = 700;

/** Fetches the editor once the first frame is drawn, and after it the compiler if it is needed. */
export async function attachEditor(workspace: Workspace, parent: HTMLElement): Promise<void> {
  await new Promise<void>((resolve) => {
    setTimeout(resolve, LONGEST_WAIT_MS);
    workspace.starting.subscribe((starting) => starting || resolve());
  });
  const [{ Editor }, { narrate }] = await Promise.all([import('./editor'), import('../narrator')]);
  narrate(workspace);
  const editor = new Editor(parent, {
    onChange: (files) => workspace.edit(files),
    onTune: (isOver) => workspace.tune(isOver),
    onRun: () => void workspace.run(),
  });
  if (workspace.task.value) editor.open(workspace.files.value, workspace.activeFile.value);
  workspace.editor.value = editor;
  // Keeping the page for offline use waits for this.
  workspace.starting.subscribe(
    (starting) => starting || dispatchEvent(new Event('fledge:editable')),
  );
  workspace.task.subscribe((task) => {
    if (task && isTypeScript(task.starter)) void compiler.warmUp();
  });
}
