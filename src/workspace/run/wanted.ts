import type { StartOptions } from '../../core/commands';
import type { Files } from '../../core/program';
import type { Task } from '../../core/task';

// These values are never changed, so two are the same exactly when they are one object.

/** A task's code at one moment. Whatever is found out about code names the revision it is about. */
export interface Revision {
  task: Task;
  files: Files;
}

/** A beginning. Edits that share one go on from each other's frame, with the same input. */
export interface Start {
  seed: number;
  /** Whether its program is shown even if it is broken, and one that works is on screen. */
  replacesWorking: boolean;
  /** Set if the learner pressed Run for it, and so is ready to play. */
  isAsked?: boolean;
  /** How long its programs may keep the thread, if the learner has said that they are slow. */
  budgetMs?: number;
  /** Set to repeat a run that was played out of sight. Otherwise these are as they are now. */
  given?: Pick<StartOptions, 'startedAt' | 'storage' | 'answers' | 'enlargement'>;
}

/** The program that should be on screen. */
export interface Target {
  revision: Revision;
  start: Start;
  /** Set for a step in a drag. The run for the step before may finish, or none ever would. */
  isDragging?: boolean;
  /** Set for a starter that plays while the learner's own code waits for the compiler. */
  isPlaceholder?: boolean;
}

export interface FrameGoal {
  /** Left out to count from wherever the program comes to rest. */
  frame?: number;
  /** Frames to go from there, if there is no `frame`. */
  steps?: number;
  /** How long the goal must stay the same before a replay begins. */
  restMs?: number;
  /** Replays even if the program is at the frame already. */
  replays?: boolean;
}

/** All that has been asked of the running program. */
export interface Wanted {
  /** Nothing for an empty screen. */
  target?: Target;
  /** Input for the `prompt` or `confirm` that the program has stopped for. `null` is Cancel. */
  answer?: { text: string | null };
  /** Cleared once the program is there. */
  goal?: FrameGoal;
  playing: boolean;
  /** A share of real time. */
  speed: number;
}
