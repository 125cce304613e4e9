import { linkTo } from './addresses';
import type { Contents } from './format/contents';
import { unpack } from './format/pack';
import { type Flaw, findTokens, type Kind, textOf } from './format/token';
import { home } from './share';

/** Why a page has nothing to show. `none` is an address with no fragment at all. */
export type Trouble = Flaw | 'none' | 'offline';

export type PageLink<Content> =
  { content: Content; token: string; id: string } | { trouble: Trouble };

/** What this page's address holds. A link that is meant for another page is sent on to it. */
export async function openPageLink<Each extends Kind>(
  kind: Each,
): Promise<PageLink<Contents[Each]>> {
  const [token] = findTokens(location.hash);
  addEventListener('hashchange', () => {
    const [next] = findTokens(location.hash);
    if (!token || token.flaw || next?.flaw || next?.id !== token.id) location.reload();
  });
  if (!token) return { trouble: location.href.includes('#') ? 'incomplete' : 'none' };

  const opened = await unpack(token).catch(() => undefined);
  if (!opened) return { trouble: 'offline' };
  if (!opened.kind) return { trouble: opened.flaw };
  if (opened.kind === kind) {
    return { content: opened.content as Contents[Each], token: textOf(token), id: token.id };
  }
  location.replace(linkTo(home(), opened.kind, textOf(token)));
  return { trouble: 'none' };
}
