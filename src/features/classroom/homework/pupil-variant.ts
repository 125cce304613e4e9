import { countVariants, type Exercise } from '../../../core/exercise';
import { checksum } from '../../../core/hash';
import { latestVariant } from '../../../core/variants';
import type { Work } from '../../../core/work';
import { pageLearner } from '../../../ui/storage/page-learner';
import { preference, setPreference } from '../../../ui/storage/preferences';
import { newId } from '../assignment';

/** Differs from pupil to pupil, and is the same in all the windows of one. */
export function pupilSeed(): string {
  const browser = preference('seed') ?? newId();
  setPreference('seed', browser);
  return `${browser} ${pageLearner().id}`;
}

/** The variant that a pupil has begun, perhaps on another computer, or else their own. */
export function pupilVariant(
  exercise: Exercise,
  draftKey: string,
  seed: string,
  works: Work[],
): number {
  const isAttempt = (work: Work): boolean => work.edited || work.guess !== undefined;
  return (
    latestVariant(draftKey, works.filter(isAttempt)) ??
    latestVariant(draftKey, works) ??
    (checksum(`${seed} ${draftKey}`) >>> 8) % countVariants(exercise)
  );
}
