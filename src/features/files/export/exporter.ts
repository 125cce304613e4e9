import { signal } from '@preact/signals';
import { strToU8, zipSync } from 'fflate';
import { siteStockFile } from '../../../compiler/site-stock';
import { loadStock } from '../../../compiler/with-libraries';
import { isAsset } from '../../../core/file-kinds';
import { isMachineProblem } from '../../../core/problem';
import { stockUsedBy, withStock } from '../../../core/stock';
import { download } from '../../../ui/download';
import { fileName } from '../../../ui/file-name';
import { compileFor } from '../../../workspace/compile-task';
import { assetsIn } from '../../../workspace/saved-work/assets';
import type { Workspace } from '../../../workspace/workspace';
import type { Sources } from '../import/read';
import { gifOf } from './clip';
import { exportedPage } from './page';
import { blobOf, NoCanvas, pictureOnScreen } from './picture';

export type Trouble = 'broken' | 'noCanvas' | 'failed';

class Broken extends Error {}

/** Makes files from a workspace's program, and hands them to the user. */
export class Exporter {
  /** From 0 to 1, while a GIF is being made. */
  readonly progress = signal<number | undefined>(undefined);
  readonly outcome = signal<{ saved: string } | { trouble: Trouble } | undefined>(undefined);
  private recording?: AbortController;

  constructor(
    private readonly workspace: Workspace,
    readonly title: string,
  ) {}

  /** False for a run that a replay might not match, and so one that no GIF may claim to show. */
  get canReplay(): boolean {
    return this.workspace.controller.shown.unrepeatable.value === undefined;
  }

  page(): Promise<void> {
    return this.save('html', 'text/html', async () => {
      const { task, files } = this.workspace;
      const compilation = task.value && (await compileFor(task.value, files.value));
      if (!compilation) throw new Broken();
      if ('problems' in compilation)
        throw compilation.problems.some(isMachineProblem)
          ? new Error('A download failed.')
          : new Broken();
      return exportedPage(this.title, await this.sources(), compilation.program);
    });
  }

  zip(): Promise<void> {
    return this.save('zip', 'application/zip', async () => {
      const { files, assets } = await this.sources();
      const entries = Object.fromEntries(files.map(({ name, text }) => [name, strToU8(text)]));
      for (const [name, url] of Object.entries(assets)) {
        entries[name] = new Uint8Array(await (await blobOf(url)).arrayBuffer());
      }
      return zipSync(entries);
    });
  }

  picture(): Promise<void> {
    return this.save('png', 'image/png', () => {
      const { run, frame } = this.workspace.controller.shown;
      const shown = run.peek();
      if (!shown) throw new NoCanvas();
      const replay = { options: shown.options, frame: frame.peek() };
      return pictureOnScreen(shown.sandbox, this.canReplay ? replay : undefined);
    });
  }

  async clip(seconds: number, from: 'start' | 'now'): Promise<void> {
    const { run, frame } = this.workspace.controller.shown;
    const shown = run.peek();
    this.recording = new AbortController();
    const { signal } = this.recording;
    const onProgress = (done: number): void => {
      if (!signal.aborted) this.progress.value = done;
    };
    onProgress(0);
    const make = (): Promise<BlobPart> => {
      if (!shown) throw new NoCanvas();
      const fromFrame = from === 'now' && this.canReplay ? frame.value : 0;
      return gifOf({ options: shown.options, fromFrame, seconds, signal, onProgress });
    };
    await this.save('gif', 'image/gif', make, signal);
    if (!signal.aborted) this.progress.value = undefined;
  }

  cancel(): void {
    this.recording?.abort();
    this.progress.value = undefined;
  }

  private async sources(): Promise<Sources> {
    const { files, task, store } = this.workspace;
    const own = { ...task.value?.assets, ...(await assetsIn(files.value, store)) };
    return {
      files: files.value.filter((file) => !isAsset(file)),
      assets: withStock(own, await loadStock(stockUsedBy(files.value), siteStockFile)),
    };
  }

  private async save(
    extension: string,
    type: string,
    make: () => Promise<BlobPart>,
    cancelled?: AbortSignal,
  ): Promise<void> {
    this.outcome.value = undefined;
    try {
      const name = fileName([this.title], extension);
      download(name, await make(), type);
      this.outcome.value = { saved: name };
    } catch (error) {
      if (cancelled?.aborted) return;
      if (error instanceof Broken) this.outcome.value = { trouble: 'broken' };
      else this.outcome.value = { trouble: error instanceof NoCanvas ? 'noCanvas' : 'failed' };
    }
  }
}
