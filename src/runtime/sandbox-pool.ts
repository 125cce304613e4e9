import { abortable } from './abort';
import { type Resources, Sandbox } from './sandbox';

/** What a sandbox has to be sent before its program starts. */
export interface Needs {
  p5: boolean;
  tools: boolean;
}

const load = (sandbox: Sandbox, { p5, tools }: Needs): Promise<unknown> =>
  Promise.all([p5 && sandbox.loadP5(), tools && sandbox.loadTools()]);

/** Keeps one sandbox loaded and waiting, which makes a run start several times sooner. */
export class SandboxPool {
  private spare?: Sandbox;

  constructor(
    private readonly parent: HTMLElement,
    private readonly resources: Resources,
  ) {}

  /** The caller disposes of it. Rejects if what it needs cannot be fetched. */
  async take(needs: Needs, signal: AbortSignal): Promise<Sandbox> {
    signal.throwIfAborted();
    const { spare } = this;
    this.spare = undefined;
    const fits = spare && !spare.gone.aborted && (needs.p5 || !spare.hasP5);
    if (!fits) spare?.dispose();
    const sandbox = fits ? spare : new Sandbox(this.parent, this.resources);
    try {
      await abortable(load(sandbox, needs), signal);
      return sandbox;
    } catch (error) {
      sandbox.dispose();
      throw error;
    }
  }

  renew(needs: Needs): void {
    if (this.spare && !this.spare.gone.aborted) return;
    const spare = new Sandbox(this.parent, this.resources);
    this.spare = spare;
    load(spare, needs).catch(() => spare.dispose());
  }

  dispose(): void {
    this.spare?.dispose();
  }
}
