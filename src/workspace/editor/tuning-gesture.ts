import { isolateHistory } from '@codemirror/commands';
import { Annotation, Transaction } from '@codemirror/state';
import type { EditorView } from '@codemirror/view';
import { nudged } from './nudge';
import type { Tunable } from './tunables';

/** Called after each change of a gesture, and once more when it is over. */
export type OnTune = (isOver: boolean) => void;

export const fromGesture = Annotation.define<true>();

/** One drag, one held key or one visit to the colour picker, which is one step to undo. */
export class Gesture {
  private text: string;
  private hasChanged = false;
  /** The history joins neighbouring changes that were made at the same time. */
  private readonly time = Transaction.time.of(Date.now());

  constructor(
    private readonly view: EditorView,
    private readonly tunable: Tunable,
    private readonly onTune: OnTune,
  ) {
    this.text = tunable.text;
  }

  /** Moves the number this many steps from where the gesture found it. */
  nudge(steps: number): void {
    const { text, mayBeNegative } = this.tunable;
    const next = nudged(text, steps);
    this.write(next.startsWith('-') && !mayBeNegative ? '0' : next);
  }

  write(text: string): void {
    const { from } = this.tunable;
    const to = from + this.text.length;
    const isIntact = this.view.state.sliceDoc(from, to) === this.text;
    if (text === this.text || !isIntact || this.view.compositionStarted) return;
    const isolation = this.hasChanged ? [] : [isolateHistory.of('before')];
    this.text = text;
    this.hasChanged = true;
    this.view.dispatch({
      changes: { from, to, insert: text },
      selection: { anchor: from + text.length },
      annotations: [this.time, fromGesture.of(true), ...isolation],
    });
    this.onTune(false);
  }

  end(): void {
    if (!this.hasChanged) return;
    this.hasChanged = false;
    this.view.dispatch({ annotations: isolateHistory.of('after') });
    this.onTune(true);
  }
}
