import { displace, type StoredItems, type Version, type Work, withVersions } from '../../core/work';

/** Joins two records of one task. The later edit becomes the draft, and no edit is dropped. */
export function mergeWork(
  here: Work | undefined,
  other: Work,
  reason: Version['reason'] = 'loaded',
): Work {
  if (!here) return other;
  const otherIsLater = other.edited && (!here.edited || other.savedAt > here.savedAt);
  const [later, earlier] = otherIsLater ? [other, here] : [here, other];
  const { history } = earlier.edited ? displace(earlier, later.files, reason) : earlier;
  // Storing is no edit, so the other's items win unless this draft is the later.
  const isHereLater = here.edited && (!other.edited || here.savedAt > other.savedAt);
  const [first, last] = isHereLater ? [other, here] : [here, other];
  const guess = other.passed && !here.passed ? other.guess : (here.guess ?? other.guess);
  return {
    ...later,
    ...withChanges(first.storage, [], last.storage),
    sound: earlier.passed && !later.passed ? earlier.sound : later.sound,
    passed: here.passed || other.passed,
    hintsOpened: Math.max(here.hintsOpened, other.hintsOpened),
    solutionOpened: here.solutionOpened || other.solutionOpened,
    ...(guess !== undefined && { guess }),
    history: withVersions(later.history, history),
  };
}

/** Makes in `items` the changes that led from `base` to `changed`. */
function withChanges(
  items: StoredItems | undefined,
  base: StoredItems | undefined,
  changed: StoredItems | undefined,
): Pick<Work, 'storage'> {
  const [result, before, after] = [new Map(items), new Map(base), new Map(changed)];
  for (const key of before.keys()) if (!after.has(key)) result.delete(key);
  for (const [key, value] of after) if (before.get(key) !== value) result.set(key, value);
  return items || changed ? { storage: [...result] } : {};
}

/** Whether all that has changed since `base` is what the program has stored. */
export const hasOnlyStored = (work: Work, base: Work | undefined): boolean =>
  work.storage !== base?.storage && isSame({ ...work, storage: 0 }, { ...base, storage: 0 });

/** The fields that change together. */
const PARTS: (keyof Work)[][] = [
  ['files', 'savedAt', 'edited'],
  ['sound', 'passed'],
  ['history'],
  ['title'],
  ['starter'],
  ['hintsOpened'],
  ['solutionOpened'],
];

export const isSame = (a: unknown, b: unknown): boolean =>
  a === b || JSON.stringify(a) === JSON.stringify(b);

/** Applies the change from `base` to `mine` to `theirs`, which may have changed since `base` too. */
export function rebase(mine: Work, base: Work | undefined, theirs: Work | undefined): Work {
  if (!theirs || isSame(theirs, base)) return mine;
  const [here, other] = [{ ...mine }, { ...theirs }];
  for (const part of PARTS) {
    const isUnchanged = (work: Work): boolean =>
      part.every((field) => base && isSame(work[field], base[field]));
    const copy = (from: Work, to: Work): void => {
      for (const field of part) Object.assign(to, { [field]: from[field] });
    };
    if (isUnchanged(mine)) copy(theirs, here);
    else if (isUnchanged(theirs)) copy(mine, other);
  }
  return {
    ...mergeWork(here, other, 'otherTab'),
    ...withChanges(theirs.storage, base?.storage, mine.storage),
  };
}
