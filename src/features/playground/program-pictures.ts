// Pictures for the list of programs. Each is made once for its code, by a hidden run.
import pLimit from 'p-limit';
import { isMachineProblem } from '../../core/problem';
import { hashOf, type Work } from '../../core/work';
import { SandboxLost } from '../../runtime/sandbox';
import { hiddenRuns } from '../../runtime/site-hidden-runs';
import { playAMoment, smallPicture } from '../../runtime/still';
import { BrowserFreezeMarks } from '../../ui/storage/freeze-marks';
import { learnerDatabase } from '../../ui/storage/learner-database';
import { compileRevision } from '../../workspace/compile-revision';
import { compileFor } from '../../workspace/compile-task';
import type { BrowserStore } from '../../workspace/saved-work/browser-store';
import { draftMarks } from '../../workspace/saved-work/copy-to-playground';
import { pictureIdOf } from '../../workspace/saved-work/programs';

const SIDE = 144;
const SEED = 1;
/** Where a sandbox shares the page's thread, an endless loop holds the page up for this long. */
const BUDGET_MS = 1000;

const oneAtATime = pLimit(1);

/** Marks code by its hash. Should picturing it freeze the page, it is not tried again. */
const picturing = new BrowserFreezeMarks({
  prefix: 'picturing/',
  learner: '',
  silentMs: () => 0,
  pausesWhenHidden: false,
});

/**
 * A data URL, which is empty for a program that shows nothing, does not run or may have frozen.
 * Rejects if it is cancelled, or if something could not be fetched.
 */
export async function pictureOf(
  store: BrowserStore,
  work: Work,
  signal: AbortSignal,
): Promise<string> {
  const hash = hashOf(work.files);
  const kept = await keptPicture(store, work, hash);
  if (kept !== undefined) return kept;
  const frozen = await Promise.all([draftMarks.hasFrozen(work.task), picturing.hasFrozen(hash)]);
  if (frozen.includes(true)) return '';
  const picture = await oneAtATime(() => takePicture(store, work, hash, signal));
  await keepPicture(store, work, hash, picture);
  return picture;
}

async function takePicture(
  store: BrowserStore,
  { task, files }: Work,
  hash: string,
  signal: AbortSignal,
): Promise<string> {
  signal.throwIfAborted();
  const revision = { task: { key: task, starter: files }, files };
  const compiled = await compileRevision({ compile: compileFor, store }, revision, signal);
  if ('problems' in compiled) {
    if (compiled.problems.some(isMachineProblem)) throw new Error('It could not be compiled.');
    return '';
  }
  picturing.mark(hash);
  try {
    return await hiddenRuns.play(
      { ...compiled, seed: SEED, budgetMs: BUDGET_MS },
      signal,
      async (run) => {
        await playAMoment(run);
        return (await smallPicture(run, SIDE)) ?? '';
      },
    );
  } catch (error) {
    if (error instanceof SandboxLost) return '';
    throw error;
  } finally {
    picturing.clear(hash);
  }
}

// A picture is kept among its learner's assets, after its code's hash, and so is erased with them.

async function keptPicture(
  { learner }: BrowserStore,
  { task }: Work,
  hash: string,
): Promise<string | undefined> {
  const kept = await learnerDatabase
    .use((db) => db.get('assets', [learner, pictureIdOf(task)]))
    .catch(() => undefined);
  const [keptHash, picture] = kept?.split(' ') ?? [];
  return keptHash === hash ? picture : undefined;
}

/** One that cannot be kept is made again next time. */
async function keepPicture(
  { learner }: BrowserStore,
  { task }: Work,
  hash: string,
  picture: string,
): Promise<void> {
  await learnerDatabase
    .use(async (db) => {
      const both = db.transaction(['work', 'assets'], 'readwrite');
      const write = async (): Promise<void> => {
        const isErased = !(await both.objectStore('work').getKey([learner, task]));
        if (isErased) return;
        await both.objectStore('assets').put(`${hash} ${picture}`, [learner, pictureIdOf(task)]);
      };
      await Promise.all([write(), both.done]);
    })
    .catch(() => undefined);
}
