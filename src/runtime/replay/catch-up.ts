import { parseProgress } from '../../core/report';
import { abortable } from '../abort';
import type { Sandbox } from '../sandbox';

/** How long the sandbox plays before it says how far it has got. */
const STRETCH_MS = 40;

/** Plays a sandbox to a frame as fast as it will go, and yields the frames reached on the way. */
export async function* catchUp(
  sandbox: Sandbox,
  goal: number,
  signal: AbortSignal,
): AsyncGenerator<number> {
  for (;;) {
    signal.throwIfAborted();
    const answer = await abortable(sandbox.call('reach', goal, STRETCH_MS), signal);
    const { frame, isOver } = parseProgress(answer);
    if (isOver) return;
    yield frame;
  }
}
