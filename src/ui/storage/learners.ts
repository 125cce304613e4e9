import { type Learner, learnerDatabase, workOf } from './learner-database';
import { preference, setPreference } from './preferences';

const FIRST_LEARNER: Learner = { id: 'first', name: '' };

export const LONGEST_NAME = 40;

export function currentLearner(): string {
  return preference('learner') ?? FIRST_LEARNER.id;
}

export function currentName(): string {
  return preference('learner-name') ?? '';
}

export async function allLearners(): Promise<Learner[]> {
  const named = await learnerDatabase.use((db) => db.getAll('learners')).catch(() => []);
  return named.some(({ id }) => id === FIRST_LEARNER.id) ? named : [FIRST_LEARNER, ...named];
}

/** Pages opened after this show that learner's work. */
export function switchTo({ id, name }: Learner): void {
  setPreference('learner', id);
  setPreference('learner-name', name);
}

/** Starts a learner with no work, and switches to them. */
export function addLearner(name: string): Promise<'nameTaken' | undefined> {
  return saveLearner(`learner-${Date.now()}`, name);
}

export function renameLearner(name: string): Promise<'nameTaken' | undefined> {
  return saveLearner(currentLearner(), name);
}

async function saveLearner(id: string, typed: string): Promise<'nameTaken' | undefined> {
  const name = typed.normalize('NFKC').replace(/\s+/g, ' ').trim();
  const isNamesake = (other: Learner): boolean =>
    other.id !== id && other.name.toLowerCase() === name.toLowerCase();
  if (name && (await allLearners()).some(isNamesake)) return 'nameTaken';
  await learnerDatabase.use((db) => db.put('learners', { id, name }));
  switchTo({ id, name });
  return undefined;
}

/** Erases the current learner and all of their work. */
export async function eraseLearner(): Promise<void> {
  const id = currentLearner();
  await learnerDatabase.use((db) =>
    Promise.all([
      db.delete('work', workOf(id)),
      db.delete('assets', workOf(id)),
      db.delete('learners', id),
    ]),
  );
  setPreference(`last-step/${id}`, null);
  // Whoever sits down next should not land in a classmate's work.
  if (id === FIRST_LEARNER.id) switchTo(FIRST_LEARNER);
  else await saveLearner(id, '');
}

/** The key of the step that the current learner last opened. */
export function lastStep(): string | null {
  return preference(`last-step/${currentLearner()}`);
}

export function setLastStep(key: string): void {
  setPreference(`last-step/${currentLearner()}`, key);
}
