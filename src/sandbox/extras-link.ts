import type { StartOptions } from '../core/commands';
import type { Effect } from '../core/effects';
import type { Request } from '../core/report';
import type { Alerts } from './alerts';
import type { Assets } from './assets';
import type { Clock } from './clock';
import type { ConsoleCapture } from './console';
import type { Faults } from './faults';
import type { Page } from './page';

// The extras are a bundle of their own, so they share only types with the runtime.

/** The parts of a run that the extras work with. */
export interface Host {
  options: StartOptions;
  clock: Clock;
  page: Page;
  assets: Assets;
  alerts: Alerts;
  faults: Faults;
  console: ConsoleCapture;
  /** False while frames are played out of time: in a replay, a step or a hidden run. */
  isLive(): boolean;
  /** Tells the page that the program has read `what`, which a replay could not give it again. */
  cannotRepeat(what: string): void;
  runScript(code: string): void;
  /** Waits by the real clock. */
  realSleep(ms: number): Promise<void>;
  settle(): Promise<void>;
  /** Ends the run where it stands. Gives the error that unwinds the program's calls. */
  stop(): Error;
}

/** Something that the browser would move by itself, and which follows the virtual clock instead. */
export interface ClockFollower {
  /** True while it needs ticks. */
  readonly isBusy: boolean;
  /** Takes in what the program has started, and catches up. Says whether that made a new picture. */
  update(): boolean;
  /** Told when the run starts and stops playing in real time. */
  setLive?(isLive: boolean): void;
}

export interface InstalledExtras {
  followers: ClockFollower[];
  /** What the run has stopped for, if that is something that only the page can do. */
  request(): Request | undefined;
  /** What the page should do for it, since this was last asked. */
  takeEffects(): Effect[];
  /** Told which of the page's script elements is about to run. */
  beforeScript(element?: number): void;
}

export type Installer = (host: Host) => Promise<InstalledExtras>;

/** The global that the extras' bundle leaves its installer in. */
export const INSTALLER = '__installExtras';

export function installExtras(host: Host): Promise<InstalledExtras> | undefined {
  const [code] = host.options.program.extras?.libraries ?? [];
  if (!code) return undefined;
  host.runScript(code);
  return (Reflect.get(window, INSTALLER) as Installer)(host);
}
