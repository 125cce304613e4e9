import { AssetAddresses } from '../core/asset-addresses';
import { interceptSetter } from './intercept';

/** Serves a program's own files by name, and lets the clock wait for them so that runs repeat. */
export class Assets extends AssetAddresses {
  private readonly loading = new Set<Promise<unknown>>();

  get busy(): boolean {
    return this.loading.size > 0;
  }

  /** The address ends in the path, since programs tell their pictures apart by `src`. */
  override addressOf(path: unknown, from?: string): string {
    const address = super.addressOf(path, from);
    if (address === String(path) || this.isMissing(address)) return address;
    return `${address}#/${String(path).replace(/[\s"'()%\\]/g, escape)}`;
  }

  install(): void {
    const abandon = new WeakMap<HTMLImageElement, () => void>();
    interceptSetter(HTMLImageElement.prototype, 'src', (image, path: string) => {
      abandon.get(image)?.();
      const url = this.addressOf(path);
      if (!/^(data|blob):/.test(url)) return url;
      const ended = new Promise<unknown>((resolve) => {
        abandon.set(image, () => resolve(undefined));
        image.addEventListener('load', resolve);
        image.addEventListener('error', resolve);
      });
      // A lazy picture that is out of sight would never end.
      if (image.loading !== 'lazy') this.waitFor(ended);
      return url;
    });
  }

  waitFor<Result>(work: Promise<Result>): Promise<Result> {
    // This counts as handling a failure, so the program is given a promise of its own.
    const ended: Promise<unknown> = work.then(
      () => this.loading.delete(ended),
      () => this.loading.delete(ended),
    );
    this.loading.add(ended);
    return work.then();
  }

  async settled(): Promise<void> {
    await Promise.all(this.loading);
  }
}
