import type { JSX } from 'preact';
import { shareText } from '../../../i18n/share';
import { addStyles } from '../../../ui/add-styles';
import type { QrCode } from '../qr';
import styles from './links.css?inline';

addStyles(styles);

/** Black on white in either theme, as cameras expect. */
export function QrPicture({ code: { size, path } }: { code: QrCode }): JSX.Element {
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={shareText().qrCode}
      shape-rendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={path} fill="#000" />
    </svg>
  );
}
