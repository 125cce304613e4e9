import pLimit from 'p-limit';
import { filesCache, isPermanent, pagesCachePrefix } from '../../core/site-files';
import {
  inSafeOrder,
  type Listed,
  type Listing,
  total,
  wholeCourse,
} from '../../core/site-listing';
import { download, listingAddress, type Site } from './download';

const AT_ONCE = 4;
/** A page of the build before may still be open, and want its files. */
const BUILDS_KEPT = 2;

/**
 * What this browser keeps of the site. Each build's pages have a cache of their own, with its
 * listing and a mark for each language that has been saved whole. Permanent files share one.
 */
export class OfflineCache {
  private readonly pages: string;
  private readonly marks: string;

  constructor(
    private readonly site: Site,
    readonly listing: Listing,
  ) {
    this.pages = pagesCachePrefix(site.base) + site.build;
    this.marks = `${site.base}.saved/`;
  }

  async missing(files: Listed[]): Promise<Listed[]> {
    const kept = await Promise.all(
      files.map(({ path }) =>
        caches.match(this.site.base + path, { cacheName: this.cacheFor(path), ignoreVary: true }),
      ),
    );
    return files.filter((_, index) => !kept[index]);
  }

  /** Fetches those of `files` that are missing. After a failure, another call carries on. */
  async keep(files: Listed[], onProgress?: (share: number) => void): Promise<void> {
    const missing = await this.missing(files);
    if (missing.length === 0) return;
    await this.put(this.pages, `${this.site.base}.listing`, Response.json(this.listing));
    const all = total(files, 'bytes');
    let done = all - total(missing, 'bytes');
    const count = (bytes: number): void => {
      done += bytes;
      onProgress?.(Math.min(done / all, 1));
    };
    count(0);
    const limit = pLimit(AT_ONCE);
    const keepOne = async (file: Listed): Promise<void> =>
      this.put(
        this.cacheFor(file.path),
        this.site.base + file.path,
        await download(file, this.site, count),
      );
    try {
      for (const batch of inSafeOrder(missing)) {
        await Promise.all(batch.map((file) => limit(keepOne, file)));
      }
    } finally {
      limit.clearQueue();
    }
  }

  async saveCourse(language: string, onProgress?: (share: number) => void): Promise<void> {
    await this.keep(wholeCourse(this.listing, language), onProgress);
    await this.put(this.pages, this.marks + language, new Response());
  }

  /** The languages that were saved from this build or an earlier one. */
  async savedLanguages(): Promise<string[]> {
    const builds = await this.builds();
    const upToOurs = builds.slice(Math.max(builds.indexOf(this.pages), 0));
    return [...new Set((await Promise.all(upToOurs.map((name) => this.savedIn(name)))).flat())];
  }

  /** Drops old builds, but never the newest whole copy of a language. */
  async tidy(): Promise<void> {
    const saved = new Set<string>();
    const needed = new Set([listingAddress(this.site)]);
    for (const [age, cacheName] of (await this.builds()).entries()) {
      const languages = (await this.savedIn(cacheName)).filter((language) => !saved.has(language));
      if (age >= BUILDS_KEPT && languages.length === 0 && cacheName !== this.pages) {
        await caches.delete(cacheName);
        continue;
      }
      for (const language of languages) saved.add(language);
      const stored = await caches.match(`${this.site.base}.listing`, { cacheName });
      const listing: Listing = (await stored?.json()) ?? [];
      for (const { path } of listing) needed.add(this.site.base + path);
      needed.add(listingAddress({ ...this.site, build: cacheName.split(' ').at(-1) ?? '' }));
    }
    const files = await caches.open(filesCache(this.site.base));
    for (const request of await files.keys()) {
      if (!needed.has(decodeURI(new URL(request.url).pathname))) await files.delete(request);
    }
  }

  async clear(): Promise<void> {
    for (const name of [...(await this.builds()), filesCache(this.site.base)])
      await caches.delete(name);
  }

  /** The names of their caches, newest first. */
  private async builds(): Promise<string[]> {
    const names = await caches.keys();
    return names.filter((name) => name.startsWith(pagesCachePrefix(this.site.base))).reverse();
  }

  private async savedIn(cacheName: string): Promise<string[]> {
    const requests = await (await caches.open(cacheName)).keys();
    return requests.flatMap(({ url }) => url.split(this.marks)[1] ?? []);
  }

  private cacheFor(path: string): string {
    return isPermanent(path) ? filesCache(this.site.base) : this.pages;
  }

  private async put(cacheName: string, address: string, response: Response): Promise<void> {
    await (await caches.open(cacheName)).put(address, response);
  }
}
