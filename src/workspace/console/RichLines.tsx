import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { ConsoleLine } from '../../core/report';
import { addStyles } from '../../ui/add-styles';
import type { NumberedLine } from '../run/console-log';
import styles from '../styles/rich-lines.css?inline';
import { ExchangeView } from './ExchangeView';
import { entriesOf } from './entries';
import type { Exchange } from './exchange';
import { TableView } from './TableView';

addStyles(styles);

export interface RichLinesProps {
  lines: NumberedLine[];
  exchanges: Exchange[];
  drawLine(line: NumberedLine): JSX.Element;
  /** Is told of each drawing. `isAnswer` says that there is more to read about a question. */
  onDrawn(isAnswer?: boolean): void;
}

/** The console's lines, with their tables, and with questions and answers among them. */
export function RichLines({ lines, exchanges, drawLine, onDrawn }: RichLinesProps): JSX.Element {
  const last = exchanges.at(-1);
  useLayoutEffect(() => onDrawn());
  useLayoutEffect(() => onDrawn(last !== undefined), [last?.id, last?.outcome]);

  const draw = (line: ConsoleLine, id: number): JSX.Element =>
    line.level !== 'omitted' && line.table ? (
      <div key={id} class="tabled">
        {drawLine({ ...line, id })}
        <TableView table={line.table} />
      </div>
    ) : (
      drawLine({ ...line, id })
    );
  return (
    <>
      {entriesOf(lines, exchanges).map((entry) =>
        'question' in entry ? (
          <ExchangeView key={-entry.id} exchange={entry}>
            {entry.outcome && 'lines' in entry.outcome && entry.outcome.lines.map(draw)}
          </ExchangeView>
        ) : (
          draw(entry, entry.id)
        ),
      )}
    </>
  );
}
