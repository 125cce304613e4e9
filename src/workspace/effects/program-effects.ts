import type { Signal } from '@preact/signals';
import { safeParse } from 'valibot';
import type { StartOptions } from '../../core/commands';
import { actionSchema } from '../../core/effect-actions';
import type { Task } from '../../core/task';
import type { ActiveRun, News } from '../run/active-run';
import type { RunEffects } from '../run/run-services';
import type { WorkStore } from '../saved-work/store';
import { FileOffers } from './file-offers';
import { type Change, ProgramStorage } from './program-storage';

/** Carries out each thing that the program on screen does once, however often it is replayed. */
export class ProgramEffects implements RunEffects {
  readonly storage: ProgramStorage;
  readonly offers = new FileOffers();
  private run?: ActiveRun;
  /** The order of the run's latest effect. */
  private latest = 0;
  /** Effects up to this order belong to frames that are being played again. */
  private replayed = 0;

  constructor(
    store: WorkStore,
    private readonly isEnlarged: Signal<boolean>,
  ) {
    this.storage = new ProgramStorage(store);
  }

  storageOf(task: Task): StartOptions['storage'] {
    return this.storage.atStart(task);
  }

  hear(run: ActiveRun, { effects = [], inputs }: News): void {
    const latest = effects.reduce((most, { order }) => Math.max(most, order), 0);
    if (run !== this.run) this.follow(run, latest);
    // New input has made another future.
    else if (inputs.length > 0) this.replayed = this.latest;
    this.latest = Math.max(this.latest, latest);

    const changes: Change[] = [];
    for (const effect of effects) {
      const { success, output: action } = safeParse(actionSchema, effect.action);
      if (!success) continue;
      const isNew = effect.order > this.replayed;
      if (action.kind === 'file') {
        // An edit may be what first makes a program save.
        if (isNew || (run.cause === 'edit' && !this.offers.hasHad(action.name))) {
          this.offers.add(action.name, action.content);
        }
      } else if (!isNew) continue;
      else if (action.kind === 'store') changes.push(action);
      else this.isEnlarged.value = action.isOn;
    }
    this.storage.keep(run.target, changes);
  }

  /** `shownAt` is the order of the last effect that it had before it came on screen. */
  private follow(run: ActiveRun, shownAt: number): void {
    const before = Math.max(this.replayed, this.latest);
    this.replayed = { start: 0, edit: shownAt, rewind: before, answer: before }[run.cause];
    this.latest = 0;
    this.run = run;
    if (run.cause === 'start') this.offers.forgetPast();
  }
}
