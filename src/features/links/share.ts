import { type Language, pageLanguage } from '../../i18n/language';
import { address } from '../../ui/address';
import type { Workspace } from '../../workspace/workspace';
import { linkTo } from './addresses';
import type { Contents, SharedProgram } from './format/contents';
import { pack } from './format/pack';
import type { Kind } from './format/token';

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

/** What is in a workspace now, with the seed of its run. */
export function programIn({ files, seed, task }: Workspace): SharedProgram {
  const { key = '', assets = {}, exercise } = task.value ?? {};
  // The key of every task that has pictures ends with `lesson/step`, and then any variant.
  const lesson = Object.keys(assets).length > 0 ? key.split('/').at(exercise ? -3 : -2) : undefined;
  return { seed, lesson, files: [...files.value] };
}

/** The address at which anyone can open a program. */
export function shareAddress(program: SharedProgram): Promise<string> {
  return linkFor('program', program);
}
