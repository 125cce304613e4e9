import { isLocal, type NameFinder, nameFinder } from './paths';

/** An address that fails to load as a picture, a sound or a font, and bothers no network. */
const NOTHING = 'data:,';

/** Finds a program's own files by the paths that it gives. */
export class AssetAddresses {
  /** Made at the first request, by when `urls` is complete. */
  private find?: NameFinder;

  constructor(
    readonly urls: Record<string, string>,
    private readonly onMissing: (path: string) => void,
  ) {}

  /** What to load in place of `path`, which the file called `from` gives. */
  addressOf(path: unknown, from?: string): string {
    const given = String(path);
    if (!isLocal(given)) return given;
    this.find ??= nameFinder(Object.keys(this.urls));
    const name = this.find(given, from);
    if (!name) this.onMissing(given);
    return (name && this.urls[name]) || NOTHING;
  }

  isMissing(address: string): boolean {
    return address === NOTHING;
  }
}

/** Points each `url(…)` in a style sheet at the file that it names. */
export function withAddresses(css: string, assets: AssetAddresses, from?: string): string {
  return css.replace(/url\(\s*(?:"([^"]*)"|'([^']*)'|([^)"']*?))\s*\)/g, (whole, a, b, c) => {
    const path = a ?? b ?? c;
    const address = assets.addressOf(path, from);
    return address === path ? whole : `url(${address})`;
  });
}
