import { type Language, pageLanguage } from '../../i18n/language';
import { address } from '../../ui/address';
import { linkTo } from './addresses';
import type { Contents } from './format/contents';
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
