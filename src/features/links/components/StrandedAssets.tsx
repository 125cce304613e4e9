import type { JSX } from 'preact';
import { isAsset } from '../../../core/file-kinds';
import type { Files } from '../../../core/program';
import { exportText } from '../../../i18n/export';

/** Names the assets that a link leaves behind, to whoever makes it or opens it. */
export function StrandedAssets({
  files,
  to,
}: {
  files: Files;
  to: 'sender' | 'receiver';
}): JSX.Element | null {
  const names = files.filter(isAsset).map(({ name }) => name);
  return names.length > 0 ? <p class="notice warning">{exportText().stranded[to](names)}</p> : null;
}
