import { signal } from '@preact/signals';
import type { Files } from '../core/program';
import type { Task } from '../core/task';
import type { Verdict } from '../core/verdict';
import type { Draft } from './saved-work/draft';

/** How the open task's goals stand. */
export class Goals {
  /** A verdict for each goal. `blocked` means that a problem keeps the program from being played. */
  readonly verdicts = signal<Verdict[] | 'blocked' | undefined>(undefined);
  readonly checking = signal(false);
  /** Whether the learner pressed Check, and has yet to be told the result. */
  isAsked = false;
  private turn = 0;
  private cancelRehearsal?: () => void;

  /** Stops any check under way, and sets the verdicts. */
  settle(verdicts?: 'blocked'): void {
    this.turn++;
    this.cancelRehearsal?.();
    this.checking.value = false;
    this.verdicts.value = verdicts;
  }

  async check(task: Task, files: Files, draft: Draft): Promise<void> {
    if (!task.goals?.length) return;
    const turn = ++this.turn;
    this.checking.value = true;
    try {
      const { rehearse, cancelRehearsal } = await import('./rehearsal');
      this.cancelRehearsal = cancelRehearsal;
      const verdicts = turn === this.turn ? await rehearse(task, files) : undefined;
      if (turn !== this.turn || !verdicts) return;
      if (verdicts !== 'uncompiled' && verdicts.every(({ passed }) => passed)) {
        await draft.note({ passed: true, sound: files });
      }
      if (turn === this.turn)
        this.verdicts.value = verdicts === 'uncompiled' ? 'blocked' : verdicts;
    } finally {
      if (turn === this.turn) this.checking.value = false;
    }
  }
}
