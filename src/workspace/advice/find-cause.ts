import { parse } from 'valibot';
import { originSchema } from '../../core/line-log';
import type { ProblemOf } from '../../core/problem';
import { catchUp } from '../../runtime/replay/catch-up';
import { openInstrumented, type PlayedRun } from '../lines/instrumented-run';
import type { Advice } from './advice';
import { explainCause } from './cause';

/** Following every value is slow, so the frames before these are followed only if they must be. */
const FRAMES_FOLLOWED_FIRST = 30;
/** The hidden run shares a thread with the visible one, so it must not go on for long. */
const MOST_MS = 10_000;

/**
 * Plays a run again to see where the NaN or `undefined` that reached a drawing call was made. Gives
 * nothing if that cannot be told.
 */
export async function findCause(
  played: PlayedRun,
  problem: ProblemOf<'invalidNumber'>,
  cancel: AbortSignal,
): Promise<Advice | undefined> {
  const { frame, method, argument } = problem;
  const deadline = performance.now() + MOST_MS;
  for (const followsFrom of new Set([Math.max(0, frame - FRAMES_FOLLOWED_FIRST), 0])) {
    const { sandbox, sites, start } = await openInstrumented(played, 'everything', cancel);
    try {
      await sandbox.call('followValues', { frame, method, argument, followsFrom });
      await start();
      for await (const _ of catchUp(sandbox, frame, cancel)) {
        if (performance.now() > deadline) return undefined;
      }
      const origin = parse(originSchema, await sandbox.call('origin'));
      if (origin?.kind !== 'unknown') {
        return origin && explainCause(origin, sites, problem, played.files);
      }
    } finally {
      sandbox.dispose();
    }
  }
  return undefined;
}
