import type { StartOptions } from '../../core/commands';
import { intercept } from '../intercept';
import type { Run } from '../run';

/** A number that is being dragged passes through values that make loops endless. */
const BUDGET_MS = 1000;

type Listener = Parameters<EventTarget['removeEventListener']>;

/**
 * Runs one program after another in the same sandbox, each inside a function. A new sandbox takes
 * longer to make than a dragged number can wait. Only hidden runs are made this way.
 */
export class SandboxReuser {
  private readonly emptyPage = document.body.innerHTML;
  private readonly globals = new Set(Object.keys(window));
  private readonly listeners: [EventTarget, Listener][] = [];

  /** `run` has been set up with no scripts. */
  constructor(private readonly run: Run) {
    intercept(EventTarget.prototype, 'addEventListener', (target, args) => {
      this.listeners.push([target ?? window, args as Listener]);
    });
  }

  start(options: StartOptions): Promise<void> {
    for (const [target, args] of this.listeners.splice(0)) target.removeEventListener(...args);
    for (const name of Object.keys(window)) {
      if (!this.globals.has(name)) Reflect.deleteProperty(window, name);
    }
    // Its pixels would otherwise wait for the garbage collector.
    for (const canvas of document.querySelectorAll('canvas')) canvas.width = 0;
    document.body.innerHTML = this.emptyPage;
    this.run.page.spareCanvas = document.querySelector('canvas');
    const code = options.program.scripts.map((script) => script.code).join('\n;');
    return this.run.startOver(options, () => new Function(`;${code}`)(), BUDGET_MS);
  }
}
