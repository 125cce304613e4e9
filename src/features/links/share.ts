import { type Language, pageLanguage } from '../../i18n/language';
import { playgroundText } from '../../i18n/playground';
import { address } from '../../ui/address';
import type { Workspace } from '../../workspace/workspace';
import { linkTo } from './addresses';
import { assetsToCarry } from './carried-assets';
import type { Contents, SharedProgram } from './format/contents';
import { pack } from './format/pack';
import type { Kind } from './format/token';
import { LONGEST_TITLE } from './limits';

/** The whole address of this site's home page. */
export function home(language: Language = pageLanguage()): string {
  return new URL(address('', language), location.href).href;
}

export async function linkFor<Each extends Kind>(
  kind: Each,
  content: Contents[Each],
  language?: Language,
): Promise<string> {
  return linkTo(home(language), kind, await pack(kind, content));
}

/** What the learner calls the open program, or else what its step or its link does. */
export function titleIn({ task, draft }: Workspace): string {
  const isFirstProgram = task.value?.key === 'playground';
  const given = isFirstProgram ? playgroundText().firstTitle : task.value?.title;
  return draft.value?.work.value.title || given || '';
}

/** What is in a workspace now, with the seed of its run and its own assets. */
export async function programIn(workspace: Workspace, title: string): Promise<SharedProgram> {
  const { seed, task, store } = workspace;
  const files = [...workspace.files.value];
  const { key = '', assets = {}, exercise } = task.value ?? {};
  // The key of every task that has pictures ends with `lesson/step`, and then any variant.
  const lesson = Object.keys(assets).length > 0 ? key.split('/').at(exercise ? -3 : -2) : undefined;
  return {
    seed,
    title: [...title.trim()].slice(0, LONGEST_TITLE).join('') || undefined,
    lesson,
    files,
    assets: await assetsToCarry(files, store),
  };
}
