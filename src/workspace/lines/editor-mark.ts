import { type EditorState, Facet, StateEffect } from '@codemirror/state';
import {
  Decoration,
  type DecorationSet,
  EditorView,
  ViewPlugin,
  type ViewUpdate,
  WidgetType,
} from '@codemirror/view';
import { effect } from '@preact/signals';
import type { Note } from '../../core/line-log';
import { programFile } from '../editor/program-file';
import type { Lines } from './lines';
import { hasChanged, labelOf, notesBeside } from './wording';

const element = (tag: string, className: string, ...children: (Node | string)[]): HTMLElement => {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
};

class Values extends WidgetType {
  constructor(private readonly notes: Note[]) {
    super();
  }

  toDOM(): HTMLElement {
    const values = this.notes.map((note) => {
      const before = hasChanged(note) ? `${note.before} → ` : '';
      return element('span', note.kind, `${labelOf(note)} `, element('b', '', before, note.text));
    });
    return Object.assign(element('span', 'cm-line-values', ...values), { ariaHidden: 'true' });
  }
}

/** An editor's files outlive the panel, so each has the plugin once, and that asks this. */
let marked: Lines | undefined;
const isInstalled = Facet.define<true>();

/** The marked line, if it is in this file. */
function markedLine(state: EditorState): { from: number; to: number } | undefined {
  const [logged, step] = [marked?.logged.peek(), marked?.step.peek()];
  if (!logged || !step) return undefined;
  const { file, line } = logged.frame.placeOf(step);
  const isHere = state.facet(programFile)?.name === file && line <= state.doc.lines;
  return isHere ? state.doc.line(line) : undefined;
}

function marksIn(state: EditorState): DecorationSet {
  const [line, step] = [markedLine(state), marked?.step.peek()];
  if (!line || !step) return Decoration.none;
  return Decoration.set([
    Decoration.line({ class: 'cm-marked-line' }).range(line.from),
    Decoration.widget({ widget: new Values(notesBeside(step)), side: 1 }).range(line.to),
  ]);
}

const plugin = ViewPlugin.define(
  (view) => {
    const runToNumber = ({ target, clientY }: MouseEvent): void => {
      if (!(target instanceof Element && target.closest('.cm-lineNumbers'))) return;
      const { from } = view.lineBlockAtHeight(clientY - view.documentTop);
      void marked?.runTo(view.state.doc.lineAt(from).number);
    };
    view.dom.addEventListener('click', runToNumber);
    return {
      decorations: marksIn(view.state),
      update({ state, docChanged, selectionSet }: ViewUpdate): void {
        this.decorations = docChanged ? Decoration.none : marksIn(state);
        const chosen = marked?.chosenLine;
        if (chosen && selectionSet)
          chosen.value = state.doc.lineAt(state.selection.main.head).number;
      },
      destroy: () => view.dom.removeEventListener('click', runToNumber),
    };
  },
  { decorations: ({ decorations }) => decorations },
);

/** Marks the line in the editor, with its values, and keeps it in sight. Gives its undoing. */
export function markEditor(lines: Lines): () => void {
  const { workspace } = lines;
  const redraw = (view: EditorView, reveals: boolean): void => {
    const line = reveals ? markedLine(view.state) : undefined;
    const effects = line ? [EditorView.scrollIntoView(line.to, { yMargin: 48 })] : [];
    if (view.state.facet(isInstalled).length === 0) {
      effects.push(StateEffect.appendConfig.of([isInstalled.of(true), plugin]));
    }
    view.dispatch({ effects });
  };
  marked = lines;
  let last: { logged?: object; step?: object } = {};
  const stop = effect(() => {
    const [logged, step] = [lines.logged.value, lines.step.value];
    const view = workspace.editor.value?.view;
    void workspace.activeFile.value;
    if (!view) return;
    // A new log must not take someone who is typing away from their place.
    const reveals = step !== last.step && !(view.hasFocus && logged !== last.logged);
    last = { logged, step };
    // This may be in the middle of the editor's own update.
    queueMicrotask(() => {
      if (reveals && logged && step) workspace.showFile(logged.frame.placeOf(step).file);
      redraw(view, reveals);
    });
  });
  return () => {
    stop();
    marked = undefined;
    workspace.editor.peek()?.view.dispatch({});
  };
}
