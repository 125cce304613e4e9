import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { DownloadFailed } from '../../ui/components/DownloadFailed';
import { lazy } from '../../ui/components/lazy';
import type { Asker } from './asker';
import type { RichLinesProps } from './RichLines';

const RichLines = lazy<RichLinesProps>(
  async () => (await import('./RichLines')).RichLines,
  ({ lines, drawLine, retry }) => (
    <>
      {lines.map(drawLine)}
      <DownloadFailed retry={retry} />
    </>
  ),
);

/** What the console shows beyond lines of text: tables, and questions with their answers. */
export class RichConsole {
  /** There while the box for questions is. */
  readonly asker = signal<Asker | undefined>(undefined);

  /** Nothing while plain lines will do. */
  draw(props: Omit<RichLinesProps, 'exchanges'>): JSX.Element | undefined {
    const exchanges = this.asker.value?.exchanges.value ?? [];
    const hasTable = props.lines.some((line) => line.level !== 'omitted' && line.table);
    return hasTable || exchanges.length > 0 ? (
      <RichLines {...props} exchanges={exchanges} />
    ) : undefined;
  }
}
