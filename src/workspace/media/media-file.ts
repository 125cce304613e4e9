import { baseName } from '../../core/paths';
import { hiddenBy } from '../../core/stock';
import { STOCK_PICTURES, STOCK_SOUNDS } from '../../core/stock-names';
import { mediaText } from '../../i18n/media';

/** A picture or a sound that a program can load by `name`. */
export interface MediaFile {
  name: string;
  kind: 'picture' | 'sound';
  label: string;
  /** The data URL of one that is not the stock's. */
  url?: string;
}

/** The stock, but for the files that one of `own` would be loaded in place of. */
export function stockFiles(own: MediaFile[]): MediaFile[] {
  const { pictureNames, soundNames } = mediaText();
  const isHidden = hiddenBy(own.map(({ name }) => name));
  return [
    ...STOCK_PICTURES.map(
      (stem): MediaFile => ({ name: `${stem}.png`, kind: 'picture', label: pictureNames[stem] }),
    ),
    ...STOCK_SOUNDS.map(
      (stem): MediaFile => ({ name: `${stem}.wav`, kind: 'sound', label: soundNames[stem] }),
    ),
  ].filter(({ name }) => !isHidden(name));
}

export function kindOfType(type: string): MediaFile['kind'] | undefined {
  if (type.startsWith('image/')) return 'picture';
  return type.startsWith('audio/') ? 'sound' : undefined;
}

/** The pictures and sounds among some assets. */
export function mediaIn(assets: Record<string, string>): MediaFile[] {
  return Object.entries(assets).flatMap(([name, url]) => {
    const kind = kindOfType(url.slice('data:'.length));
    return kind ? { name, kind, label: baseName(name), url } : [];
  });
}
