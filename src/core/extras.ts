import type { Fault } from './report';

export type P5Major = 1 | 2;

/** What a bare script expects to find in its page, as the ids, classes or selectors that it gives. */
export interface Lookups {
  canvases: string[];
  /** Elements for p5 to put things in. */
  holders: string[];
  /** Set if it draws on something that it looks up, but which lookup that is cannot be told. */
  guesses: boolean;
}

/** What a program from elsewhere needs beyond the sandbox's runtime. Lessons seldom have any. */
export interface Extras {
  /** The name of the HTML file that the program runs in. */
  page?: string;
  /** Every file that is neither a script nor an asset, by name. */
  texts: Record<string, string>;
  lookups: Lookups;
  warnings: Fault[];
  needs: LibraryName[];
  /** The code of each of `needs`, which a sandbox cannot fetch for itself. */
  libraries: string[];
  /** The stock pictures and sounds that it may load. */
  stockNames: string[];
  /** Each of those as a data URL, by name. It is filled in with `libraries`. */
  stock?: Record<string, string>;
}

export type LibraryName = 'extras' | 'p5v2' | 'p5Sound';

export type LibraryLoader = (name: LibraryName) => Promise<string>;

/** Gives a stock file as a data URL. */
export type StockLoader = (name: string) => Promise<string>;

/** What `location.reload` is compiled to, because the real one cannot be replaced. */
export const RELOAD = '__reload';

/** What an exported page's helper script is given. */
export interface StandaloneData {
  /** Data URLs by file name. */
  urls: Record<string, string>;
  lookups: Lookups;
  hasDefaultCanvas: boolean;
}
