import { interceptSetter } from './intercept';

/** Serves a program's own files by name, and lets the clock wait for them so that runs repeat. */
export class Assets {
  private readonly loading = new Set<Promise<unknown>>();

  constructor(private readonly urls: Record<string, string>) {}

  get busy(): boolean {
    return this.loading.size > 0;
  }

  install(): void {
    interceptSetter(HTMLImageElement.prototype, 'src', (image, path: string) => {
      const url = this.urlOf(path);
      if (url) {
        this.waitFor(
          new Promise((resolve) => {
            image.addEventListener('load', resolve);
            image.addEventListener('error', resolve);
          }),
        );
      }
      return url ?? path;
    });
    const realFetch = fetch;
    window.fetch = (request, options) => {
      const url = this.urlOf(String(request));
      const response = realFetch(url ?? request, options);
      if (url) this.waitFor(response);
      return response;
    };
  }

  async settled(): Promise<void> {
    await Promise.allSettled(this.loading);
  }

  private urlOf(path: string): string | undefined {
    const name = String(path).split('/').at(-1) ?? '';
    return Object.hasOwn(this.urls, name) ? this.urls[name] : undefined;
  }

  private waitFor(work: Promise<unknown>): void {
    const done = (): boolean => this.loading.delete(work);
    this.loading.add(work);
    work.then(done, done);
  }
}
