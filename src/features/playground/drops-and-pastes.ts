import { type Signal, signal } from '@preact/signals';
import { isMarkup, isScript } from '../../core/file-kinds';
import { playgroundText } from '../../i18n/playground';
import { chosenFiles, droppedFiles } from '../../ui/dropped-files';
import type { Playground } from './playground';

/** Hands `work` the code that reads files, which is fetched when it is first wanted. */
async function withImporter(
  playground: Playground,
  work: (importer: typeof import('./importer')) => Promise<void>,
): Promise<void> {
  try {
    await work(await import('./importer'));
  } catch {
    playground.news.value = { text: playgroundText().intakeFailed, isWarning: true };
  }
}

/** Takes files that are dropped or pasted anywhere on the page. The result is true during a drag. */
export function importDropsAndPastes(playground: Playground): Signal<boolean> {
  const isDragging = signal(false);
  const onFileDrag = (
    type: 'dragenter' | 'dragover' | 'dragleave' | 'drop',
    handle: (event: DragEvent, data: DataTransfer) => void,
  ): void => {
    const listener = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      event.stopPropagation();
      handle(event, event.dataTransfer);
    };
    addEventListener(type, listener, true);
  };
  for (const type of ['dragenter', 'dragover'] as const) {
    onFileDrag(type, () => {
      isDragging.value = true;
    });
  }
  onFileDrag('dragleave', ({ relatedTarget }) => {
    isDragging.value = relatedTarget !== null;
  });
  onFileDrag('drop', (_, data) => {
    isDragging.value = false;
    const [dropped, { opened }] = [droppedFiles(data), playground];
    void withImporter(playground, async ({ importFiles }) =>
      importFiles(playground, await dropped, 'either', opened),
    );
  });

  const onPaste = (event: ClipboardEvent): void => {
    const { files, activeFile } = playground.workspace;
    const active = files.value.find(({ name }) => name === activeFile.value);
    const text = event.clipboardData?.getData('text/plain') ?? '';
    const pasted = text ? [] : chosenFiles(event.clipboardData?.files ?? []);
    // A piece of markup may be meant for a string in the script.
    const isWholePage = isMarkup(text) && /<(!doctype|html|script)/i.test(text);
    const isForScript = active && isScript(active) && (event.target as Element).closest('.editor');
    if (pasted.length === 0 && !(isWholePage && isForScript)) return;
    event.preventDefault();
    event.stopPropagation();
    const { opened } = playground;
    void withImporter(playground, ({ importFiles, pastePage }) =>
      text && active
        ? pastePage(playground, text, active.name, opened)
        : importFiles(playground, pasted, 'either', opened),
    );
  };
  addEventListener('paste', onPaste, true);
  return isDragging;
}
