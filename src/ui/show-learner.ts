import { pageLearner, watchLearners } from './storage/page-learner';

/**
 * Labels these elements with the name of the learner whose page this is. One who has none gets the
 * label `unnamed` once another window has chosen someone else.
 */
export function showLearner(places: HTMLElement[], unnamed: string): void {
  let chosen = pageLearner().id;
  const show = (): void => {
    const { id, name } = pageLearner();
    const label = name || (id === chosen ? '' : unnamed);
    for (const { dataset } of places) {
      if (label) dataset.learner = label;
      else delete dataset.learner;
    }
  };
  watchLearners(({ kind, learner }) => {
    if (kind === 'chosen') chosen = learner.id;
    show();
  });
  show();
}
