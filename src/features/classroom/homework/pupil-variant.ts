import { countVariants, type Exercise } from '../../../core/exercise';
import { checksum } from '../../../core/hash';
import { variantsIn } from '../../../core/variants';
import { isAttempt, type Work } from '../../../core/work';
import { pageLearner } from '../../../ui/storage/page-learner';
import { preference, setPreference } from '../../../ui/storage/preferences';
import { newId } from '../assignment';

/** Differs from pupil to pupil, and is the same in all the windows of one. */
export function pupilSeed(): string {
  const browser = preference('seed') ?? newId();
  setPreference('seed', browser);
  return `${browser} ${pageLearner().id}`;
}

/** The variant that a pupil has got farthest with, perhaps on another computer, or else their own. */
export function pupilVariant(
  exercise: Exercise,
  draftKey: string,
  seed: string,
  works: Work[],
): number {
  const [begun] = [works.filter(({ passed }) => passed), works.filter(isAttempt), works].flatMap(
    (some) => variantsIn(some, draftKey),
  );
  return begun ?? (checksum(`${seed} ${draftKey}`) >>> 8) % countVariants(exercise);
}
