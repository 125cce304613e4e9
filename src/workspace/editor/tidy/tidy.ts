import { isolateHistory } from '@codemirror/commands';
import { EditorView } from '@codemirror/view';
import { isPage, isScriptName } from '../../../core/file-kinds';
import type { SourceFile } from '../../../core/program';
import { Remote } from '../../../core/rpc';
import { menuText } from '../../../i18n/menu';
import { requested } from '../../../ui/requested-download';
import { hideToast, showToast } from '../../../ui/toast';
import { smallestChange } from '../../advice/smallest-change';
import { programFile } from '../program-file';
import type { Formatted, Syntax } from './worker/format';
import type { TidyCommands } from './worker/main';

function syntaxOf(file: SourceFile): Syntax | undefined {
  if (isPage(file)) return 'page';
  if (isScriptName(file.name)) return 'script';
  return /\.css$/i.test(file.name) ? 'style' : undefined;
}

/** Each use has a worker of its own, so that none remembers a failed download or holds memory. */
async function formatInWorker(syntax: Syntax, text: string, caret: number): Promise<Formatted> {
  const worker = new Worker(new URL('./worker/main.ts', import.meta.url), {
    type: 'module',
    name: 'tidy',
  });
  const remote = new Remote<TidyCommands>(worker);
  worker.onerror = () => remote.close(new Error('The formatter stopped.'));
  try {
    return await remote.call('format', syntax, text, caret);
  } finally {
    worker.terminate();
  }
}

/** One edit, after which the caret is as far down the view as it was, or else in the middle. */
function apply(view: EditorView, text: string, caret: number): void {
  const { doc, selection } = view.state;
  const { top, height } = view.scrollDOM.getBoundingClientRect();
  const yMargin = (view.coordsAtPos(selection.main.head)?.top ?? -1) - top;
  const isInView = yMargin >= 0 && yMargin < height;
  view.dispatch({
    changes: smallestChange(doc.toString(), text),
    selection: { anchor: caret },
    effects: EditorView.scrollIntoView(caret, isInView ? { y: 'start', yMargin } : { y: 'center' }),
    annotations: isolateHistory.of('full'),
  });
}

async function tidyShownFile(view: EditorView): Promise<void> {
  const words = menuText().tidy;
  const { doc, selection } = view.state;
  const text = doc.toString();
  const syntax = syntaxOf({ name: view.state.facet(programFile)?.name ?? '', text });
  if (!syntax) return showToast(words.otherKind, 'warning');

  showToast(words.working, 'waiting');
  const result = await requested(formatInWorker(syntax, text, selection.main.head));
  if (!result) return hideToast();
  if (view.state.doc !== doc) return showToast(words.changed, 'warning');
  if ('unreadable' in result) {
    return showToast(result.line ? words.mistakeNear(result.line) : words.mistake, 'warning');
  }
  if (result.text === text) return showToast(words.already);
  if (view.state.selection.main.head !== selection.main.head) return tidyShownFile(view);
  apply(view, result.text, result.caret);
  showToast(words.done);
}

let isTidying = false;

/** Lays out the file that is showing, and says how that went. A press meanwhile adds nothing. */
export async function tidy(view: EditorView): Promise<void> {
  if (view.state.readOnly || isTidying) return;
  isTidying = true;
  try {
    await tidyShownFile(view);
  } finally {
    isTidying = false;
  }
}
