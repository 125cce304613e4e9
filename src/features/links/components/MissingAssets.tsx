import type { JSX } from 'preact';
import { shareText } from '../../../i18n/share';
import { shortList } from '../../../ui/short-list';
import { type Carried, missingAssets } from '../carried-assets';

/** Names the assets that a link of format 1 left behind, to whoever opens it or passes it on. */
export function MissingAssets({
  carried,
  to,
}: {
  carried: Carried;
  to: 'sender' | 'receiver';
}): JSX.Element | null {
  const text = shareText();
  const names = shortList(missingAssets(carried), text.moreFiles);
  return names.length > 0 ? <p class="notice warning">{text.missing[to](names)}</p> : null;
}
