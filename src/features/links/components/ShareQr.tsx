import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { shareText } from '../../../i18n/share';
import { Button } from '../../../ui/components/controls';
import { Dialog } from '../../../ui/components/Dialog';
import { qrCode } from '../qr';
import { QrPicture } from './QrPicture';

/** A link for a phone's camera. It keeps its room while the link is being made. */
export function ShareQr({ link }: { link?: string }): JSX.Element {
  const text = shareText();
  const code = useMemo(() => (link ? qrCode(link) : undefined), [link]);
  const [isLarge, setLarge] = useState(false);
  if (!code) {
    return (
      <div class="share-qr">
        <p class="no-qr">{link && text.noQrCode}</p>
      </div>
    );
  }
  return (
    <div class="share-qr">
      <QrPicture code={code} />
      <small>{text.scan}</small>
      <Button look="quiet" onClick={() => setLarge(true)}>
        {text.enlargeQrCode}
      </Button>
      {isLarge && (
        <div class="large-qr contents">
          <Dialog title={text.qrCode} onClose={() => setLarge(false)}>
            <QrPicture code={code} />
          </Dialog>
        </div>
      )}
    </div>
  );
}
