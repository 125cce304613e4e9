import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { ConsoleTable } from '../../core/report';

/** What `console.table` printed. Its rows never change, so they are laid out once. */
export function TableView({ table }: { table: ConsoleTable }): JSX.Element {
  return useMemo(() => {
    const [headings = [], ...rows] = table;
    return (
      <table>
        <thead>
          <tr>
            {headings.map((heading, at) => (
              <th key={at} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([index, ...cells], row) => (
            <tr key={row}>
              <th scope="row" colSpan={cells.length > 0 ? undefined : headings.length}>
                {index}
              </th>
              {cells.map((cell, at) => (
                <td key={at}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    );
  }, [table]);
}
