import type { Subject } from '../../../core/verdict';
import { hiddenRuns } from '../../../runtime/site-hidden-runs';
import { playAMoment, smallPicture } from '../../../runtime/still';
import { REVIEW_SEED } from './seed';

/** A moment of a program: its canvas or, if that is empty, what it printed. */
export interface Still {
  picture?: string;
  lines: string[];
}

const TOO_LONG_MS = 8000;
const SIDE = 280;
const MOST_LINES = 5;
const LONGEST_LINE = 80;

/** A program that cannot be pictured gives an empty still. */
export function takeStill(subject: Subject): Promise<Still> {
  const options = { ...subject, seed: REVIEW_SEED };
  const still = hiddenRuns.play(options, AbortSignal.timeout(TOO_LONG_MS), async (run) => {
    await playAMoment(run);
    const { alerts, lines } = await run.report();
    const printed = [...alerts, ...lines.flatMap((line) => ('text' in line ? line.text : []))];
    return {
      picture: await smallPicture(run, SIDE),
      lines: printed.slice(0, MOST_LINES).map((line) => line.slice(0, LONGEST_LINE)),
    };
  });
  return still.catch(() => ({ lines: [] }));
}
