import { preference, setPreference } from '../site/preferences';
import { database, type Learner, workOf } from './database';

const FIRST_LEARNER: Learner = { id: 'first', name: '' };

export const LONGEST_NAME = 40;

export function currentLearner(): string {
  return preference('learner') ?? FIRST_LEARNER.id;
}

export function currentName(): string {
  return preference('learner-name') ?? '';
}

export async function allLearners(): Promise<Learner[]> {
  const named = await database()
    .then((db) => db.getAll('learners'))
    .catch(() => []);
  return named.some(({ id }) => id === FIRST_LEARNER.id) ? named : [FIRST_LEARNER, ...named];
}

/** Pages opened after this show that learner's work. */
export function switchTo({ id, name }: Learner): void {
  setPreference('learner', id);
  setPreference('learner-name', name);
}

export function tidyName(name: string): string {
  return name.normalize('NFKC').replace(/\s+/g, ' ').trim().slice(0, LONGEST_NAME);
}

export async function learnerCalled(name: string): Promise<Learner | undefined> {
  const wanted = tidyName(name).toLowerCase();
  return (await allLearners()).find((learner) => learner.name.toLowerCase() === wanted);
}

/** Names a learner, new unless `id` is given, and switches to them. */
export async function saveLearner(name: string, id = `learner-${Date.now()}`): Promise<void> {
  const learner = { id, name: tidyName(name) };
  await (await database()).put('learners', learner);
  switchTo(learner);
}

/** Erases the current learner and all of their work. */
export async function eraseLearner(): Promise<void> {
  const id = currentLearner();
  const db = await database();
  await Promise.all([db.delete('work', workOf(id)), db.delete('learners', id)]);
  setPreference(`last-step/${id}`, null);
  // Whoever sits down next should not land in a classmate's work.
  if (id === FIRST_LEARNER.id) switchTo(FIRST_LEARNER);
  else await saveLearner('');
}

/** The key of the step that the current learner last opened. */
export function lastStep(): string | null {
  return preference(`last-step/${currentLearner()}`);
}

export function setLastStep(key: string): void {
  setPreference(`last-step/${currentLearner()}`, key);
}
