import type { AskCommands } from '../core/ask';
import type { SandboxCommands } from '../core/commands';
import type { LineCommands } from '../core/line-log';
import type { ToolCommands } from '../core/tools';
import type { Clock } from './clock';
import type { Player } from './player';
import type { Run } from './run';

export type BasicCommands = Omit<
  SandboxCommands,
  keyof (ToolCommands & AskCommands & LineCommands)
>;

/** Is told how a run goes, and never changes it. */
export interface Watcher {
  starting?(run: Run): void;
  /** The run is about to be played to this frame as fast as it will go. */
  reaching?(frame: number): void;
  /** The tick's callbacks have returned, and the browser has not yet painted. */
  ticked?(run: Run): void;
  frameEnded?(run: Run): void;
  invalidCall?(): void;
}

/** What the tools are handed. They are a script of their own, sent only when wanted. */
export interface ToolHost {
  clock: Clock;
  commands: BasicCommands;
  watchers: Watcher[];
  current(): { run: Run; player: Player };
  realNow(): number;
  nextTask(): Promise<void>;
}
