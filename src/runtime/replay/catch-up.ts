import { parse } from 'valibot';
import { progressSchema } from '../../core/look';
import type { Sandbox } from '../sandbox';

/** How long the sandbox plays before it says how far it has got. */
const STRETCH_MS = 40;

/**
 * Plays a sandbox to a frame as fast as it will go. After each stretch `goesOn` is told the frame
 * and the time so far, and may end it early, which gives false.
 */
export async function catchUp(
  sandbox: Sandbox,
  goal: number,
  goesOn: (frame: number, ms: number) => boolean,
): Promise<boolean> {
  const started = performance.now();
  for (;;) {
    const { frame, isOver } = parse(progressSchema, await sandbox.call('reach', goal, STRETCH_MS));
    if (isOver) return true;
    if (!goesOn(frame, performance.now() - started)) return false;
  }
}
