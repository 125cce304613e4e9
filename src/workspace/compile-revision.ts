import { isTypeScript } from '../core/file-kinds';
import { sameFiles } from '../core/program';
import { programKeyOf } from '../core/task';
import { abortable } from '../runtime/abort';
import type { Compiled, RunServices } from './run/run-services';
import type { Revision } from './run/wanted';
import { assetsIn } from './saved-work/assets';
import type { Workspace } from './workspace';
import type { WorkspaceServices } from './workspace-services';

/** A revision's program, with the lesson's assets and the learner's own. */
export async function compileRevision(
  { compile, store }: Pick<WorkspaceServices, 'compile' | 'store'>,
  { task, files }: Revision,
  signal: AbortSignal,
): Promise<Compiled> {
  const both = Promise.all([compile(task, files), assetsIn(files, store)]);
  const [compilation, own] = await abortable(both, signal);
  if ('problems' in compilation) return compilation;
  return { ...compilation, assets: { ...task.assets, ...own } };
}

export const isLessonCode = ({ task, files }: Revision): boolean =>
  task.prepared !== undefined && sameFiles(files, task.starter);

/** A program may freeze the page, so it runs only once its text is `saved` and it is marked. */
export function runServicesOf(
  services: WorkspaceServices,
  saved: () => Promise<void>,
  { effects, isEnlarged }: Pick<Workspace, 'effects' | 'isEnlarged'>,
): RunServices {
  const { display, clock, freezeMarks, compilesTypeScript } = services;
  return {
    display,
    clock,
    effects,
    mustDownload: ({ files }) => isTypeScript(files) && !compilesTypeScript.peek(),
    async compile(revision, signal) {
      const [compiled] = await Promise.all([compileRevision(services, revision, signal), saved()]);
      if ('program' in compiled && compiled.program.extras && !effects.peek()) {
        const { ProgramEffects } = await services.loadEffects();
        effects.value ??= new ProgramEffects(services.store, isEnlarged);
      }
      return compiled;
    },
    beforeStart(revision) {
      const key = programKeyOf(revision.task);
      if (isLessonCode(revision)) freezeMarks.clear(key);
      else freezeMarks.mark(key);
    },
  };
}
