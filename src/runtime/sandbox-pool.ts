import { type Resources, Sandbox } from './sandbox';

/** Keeps one sandbox loaded and waiting, which makes a run start several times sooner. */
export class SandboxPool {
  private spare?: Sandbox;

  constructor(
    private readonly parent: HTMLElement,
    private readonly resources: Resources,
    /** Whether each sandbox is sent the tools, which a hidden run needs to be of any use. */
    public withTools = true,
  ) {}

  /** Rejects if p5 is wanted and cannot be fetched. */
  async take(withP5: boolean): Promise<Sandbox> {
    const { spare } = this;
    this.spare = undefined;
    const fits = spare && !spare.closed && (withP5 || !spare.hasP5);
    if (!fits) spare?.dispose();
    const sandbox = fits ? spare : new Sandbox(this.parent, this.resources);
    try {
      await this.load(sandbox, withP5);
      return sandbox;
    } catch (error) {
      sandbox.dispose();
      throw error;
    }
  }

  renew(withP5: boolean): void {
    if (this.spare && !this.spare.closed) return;
    const spare = new Sandbox(this.parent, this.resources);
    this.spare = spare;
    this.load(spare, withP5).catch(() => spare.dispose());
  }

  dispose(): void {
    this.spare?.dispose();
  }

  private async load(sandbox: Sandbox, withP5: boolean): Promise<void> {
    await Promise.all([withP5 && sandbox.loadP5(), this.withTools && sandbox.loadTools()]);
  }
}
