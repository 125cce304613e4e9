import { isSaveKey, letterOf, SAVE_MESSAGE } from '../../core/keys';
import { requested } from '../../ui/requested-download';
import type { Workspace } from '../workspace';
import type { Editor } from './editor';

/** Whether shortcuts go with ⌘, by the rule that CodeMirror has. */
export const usesCommandKey = (): boolean => /Mac|iP/.test(navigator.platform);

export async function findIn({ view }: Editor): Promise<void> {
  (await requested(import('./find/find')))?.find(view);
}

export async function tidyIn({ view }: Editor): Promise<void> {
  view.focus();
  await (await requested(import('./tidy/tidy')))?.tidy(view);
}

function commandFor(event: KeyboardEvent): ((editor: Editor) => Promise<void>) | undefined {
  const { target, ctrlKey, metaKey, altKey, shiftKey } = event;
  const isInEditor = target instanceof Element && target.closest('.editor');
  if (!isInEditor || letterOf(event) !== 'f') return undefined;
  if (altKey && shiftKey && !ctrlKey && !metaKey) return event.isComposing ? undefined : tidyIn;
  return (usesCommandKey() ? metaKey : ctrlKey) && !altKey && !shiftKey ? findIn : undefined;
}

/** Save works anywhere in the page, the canvas included. Find and Tidy work in the editor. */
export function listenForShortcuts(workspace: Workspace, editor: Editor): void {
  let isSaving = false;
  const save = async (): Promise<void> => {
    if (isSaving) return;
    isSaving = true;
    await (await requested(import('./save-now')))?.saveNow(workspace);
    isSaving = false;
  };
  addEventListener('keydown', (event) => {
    if (isSaveKey(event) && !event.repeat) void save();
    const command = commandFor(event);
    if (!command) return;
    event.preventDefault();
    void command(editor);
  });
  addEventListener('message', ({ data, source }) => {
    const frame = workspace.controller.shown.run.peek()?.sandbox.frame;
    const hasKeys = frame === document.activeElement && source === frame.contentWindow;
    if (data === SAVE_MESSAGE && hasKeys) void save();
  });
}
