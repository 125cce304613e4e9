import { linkTo } from './addresses';
import type { Contents } from './format/contents';
import { unpack } from './format/pack';
import { type Flaw, findTokens, type Kind, textOf } from './format/token';
import { pageFragment } from './long-tokens';
import { home } from './share';

/** Why a page has nothing to show. `none` is an address with no fragment at all. */
export type Trouble = Flaw | 'none' | 'offline' | 'fileElsewhere';

export type PageLink<Content> =
  { content: Content; token: string; id: string } | { trouble: Trouble };

/** What this page's address holds. A link that is meant for another page is sent on to it. */
export async function openPageLink<Each extends Kind>(
  kind: Each,
): Promise<PageLink<Contents[Each]>> {
  const [inAddress] = findTokens(location.hash);
  addEventListener('hashchange', () => {
    const [next] = findTokens(location.hash);
    if (!inAddress || inAddress.flaw || next?.flaw || next?.id !== inAddress.id) location.reload();
  });
  const fragment = await pageFragment();
  if (fragment === undefined) return { trouble: 'fileElsewhere' };
  const [token] = findTokens(fragment);
  if (!token) return { trouble: location.href.includes('#') ? 'incomplete' : 'none' };

  const opened = await unpack(token).catch(() => undefined);
  if (!opened) return { trouble: 'offline' };
  if (!opened.kind) return { trouble: opened.flaw };
  if (opened.kind === kind) {
    return { content: opened.content as Contents[Each], token: textOf(token), id: token.id };
  }
  location.replace(linkTo(home(), opened.kind, inAddress ? textOf(token) : location.hash.slice(1)));
  return { trouble: 'none' };
}
