import type { ComponentChildren, JSX } from 'preact';
import { shareText } from '../../../i18n/share';
import { addStyles } from '../../../ui/add-styles';
import { Button, CopyField } from '../../../ui/components/controls';
import type { Settled } from '../../../ui/components/use-promise';
import { download } from '../../../ui/download';
import { fileName } from '../../../ui/file-name';
import { isLoopback } from '../addresses';
import { TooLarge } from '../format/compress';
import { LONGEST_LINK } from '../limits';
import styles from './links.css?inline';

addStyles(styles);

interface Props {
  link: Settled<string>;
  /** What to call the file. */
  words: string[];
  /** More buttons. */
  children?: ComponentChildren;
}

/** A link to copy, or to save as a file. */
export function LinkBox({ link: { value: link, error }, words, children }: Props): JSX.Element {
  const text = shareText();
  if (error) {
    return (
      <p class="notice warning" role="alert">
        {error instanceof TooLarge ? text.tooLarge : text.cannotMake}
      </p>
    );
  }
  if (!link) return <p class="link-box muted">{text.making}</p>;

  const isLong = link.length > LONGEST_LINK;
  const save = (): void => {
    const intro = text.fileIntro(link.slice(0, link.indexOf('#')));
    download(fileName(words, 'txt'), `${intro}\n\n${link}\n`, 'text/plain');
  };
  return (
    <div class="link-box stack">
      {isLong && <p class="notice warning">{text.tooLong}</p>}
      <CopyField label={text.link} value={link} />
      <div class="row">
        <Button look={isLong ? 'primary' : undefined} onClick={save}>
          {text.saveFile}
        </Button>
        {children}
      </div>
    </div>
  );
}

/** Says so, and what to do, if links made here would lead nowhere on another computer. */
export function LoopbackNotice(): JSX.Element | null {
  const text = shareText();
  if (!isLoopback(location.href)) return null;
  return (
    <div class="notice warning loopback">
      <strong>{text.loopbackTitle}</strong> {text.loopback(location.hostname)}
      <code translate={false}>npm start -- --host</code>
    </div>
  );
}
