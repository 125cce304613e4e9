// A list that was drawn again for every result would keep each of its old drawings alive, through
// the rows that had not changed. So a list follows only who is in it, and a row follows one pupil.
import { useComputed } from '@preact/signals';
import type { Entry } from '../entry';
import type { Review } from '../review';

/** The id of each pupil's latest hand-in, in order. */
export function useLatestIds(review: Review): string[] {
  return JSON.parse(
    useComputed(() => JSON.stringify([...review.pupilsByLatest.value.keys()])).value,
  );
}

/** `id` must not change, so give the component that as its key. */
export function usePupil(review: Review, id: string): { entry?: Entry; versions: number } {
  const pupil = useComputed(() => review.pupilsByLatest.value.get(id));
  return {
    entry: useComputed(() => pupil.value?.latest).value,
    versions: useComputed(() => (pupil.value?.earlier.length ?? 0) + 1).value,
  };
}
