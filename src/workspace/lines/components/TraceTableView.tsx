import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { linesText } from '../../../i18n/lines';
import type { Lines } from '../lines';
import type { TraceTable } from '../trace-table';

/** Only so many rows are in the page, round the one in hand. */
const ROWS_EACH_WAY = 100;
const ARROWS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

interface Props {
  lines: Lines;
  table: TraceTable;
  count: number;
}

export function TraceTableView({ lines, table, count }: Props): JSX.Element {
  const text = linesText();
  const { kind, columns, rows } = table;
  const box = useRef<HTMLDivElement>(null);
  const current = rows.findLastIndex(({ start, end }) => start <= count && count <= end);
  const near =
    current >= 0
      ? current
      : Math.max(
          0,
          rows.findLastIndex(({ start }) => start <= count),
        );
  const first = Math.max(0, near - ROWS_EACH_WAY);
  const shown = rows.slice(first, first + 2 * ROWS_EACH_WAY);
  useLayoutEffect(() => {
    const button = box.current?.querySelector<HTMLElement>('[tabindex="0"]');
    const hasFocus = box.current?.contains(document.activeElement);
    if (hasFocus) button?.focus({ preventScroll: true });
    const panel = box.current?.closest('.lines-panel');
    const top = panel?.scrollTop;
    button?.scrollIntoView({ block: 'nearest' });
    // A short panel would scroll too, and take Next line out of sight.
    if (!hasFocus) panel?.scrollTo({ top });
  }, [near, table.site]);
  const move = (event: KeyboardEvent): void => {
    const by = ARROWS[event.key];
    const row = by && rows[near + by];
    if (by) event.preventDefault();
    if (row) lines.goTo(row.start);
  };
  return (
    <div class="trace" ref={box}>
      <table aria-label={text.trace}>
        <thead>
          <tr>
            <th scope="col">{text.rows[kind]}</th>
            {columns.map((name) => (
              <th key={name} scope="col" translate={false}>
                <code>{name}</code>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map(({ label, start, cells }, index) => (
            <tr
              key={start}
              aria-current={first + index === current ? 'step' : undefined}
              onClick={() => lines.goTo(start)}
            >
              <th scope="row">
                <button type="button" tabIndex={first + index === near ? 0 : -1} onKeyDown={move}>
                  {label}
                </button>
              </th>
              {columns.map((name) => {
                const cell = cells.get(name);
                const when =
                  cell && (cell.count > count ? 'to-come' : cell.count === count && 'new');
                return (
                  <td key={name} class={when || undefined} translate={false}>
                    {cell?.text}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
      {columns.length === 0 && <p class="muted">{text.nothingChanges}</p>}
      {shown.length < rows.length && (
        <p class="muted">{text.someRows(shown.length, rows.length)}</p>
      )}
    </div>
  );
}
