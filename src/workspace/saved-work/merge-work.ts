import { displace, type Work, withVersions } from '../../core/work';

/** Joins two records of one task. The later edit becomes the draft, and nothing is dropped. */
export function mergeWork(here: Work | undefined, loaded: Work): Work {
  if (!here) return loaded;
  const loadedIsLater = loaded.edited && (!here.edited || loaded.savedAt > here.savedAt);
  const [later, earlier] = loadedIsLater ? [loaded, here] : [here, loaded];
  return {
    ...later,
    sound: earlier.passed && !later.passed ? earlier.sound : later.sound,
    passed: here.passed || loaded.passed,
    hintsOpened: Math.max(here.hintsOpened, loaded.hintsOpened),
    solutionOpened: here.solutionOpened || loaded.solutionOpened,
    history: withVersions(later.history, displace(earlier, later.files, 'loaded').history),
  };
}
