import type { JSX } from 'preact';
import { isAsset, isLibrary } from '../../../core/file-kinds';
import type { Files } from '../../../core/program';
import { exportText } from '../../../i18n/export';
import { shareText } from '../../../i18n/share';
import { shortList } from '../../../ui/short-list';

/** Names the libraries and other assets that a link leaves behind, to whoever makes it or opens it. */
export function StrandedAssets({
  files,
  to,
}: {
  files: Files;
  to: 'sender' | 'receiver';
}): JSX.Element | null {
  const stranded = new Set([...files.filter(isLibrary), ...files.filter(isAsset)]);
  const names = shortList(
    [...stranded].map(({ name }) => name),
    shareText().moreFiles,
  );
  return names.length > 0 ? <p class="notice warning">{exportText().stranded[to](names)}</p> : null;
}
