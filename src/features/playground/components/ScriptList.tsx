import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { importText } from '../../../i18n/import';
import { Icon } from '../../../ui/components/Icon';
import type { RunningOrder } from '../../../workspace/editor/running-order';
import { moveScript } from '../file-changes';
import { orderOf } from '../ordering';
import { FileRow, type ListProps } from './FileRow';

/** A program's scripts in running order, with buttons to change it unless a page decides it. */
export function ScriptList({ scripts, tags, ...list }: RunningOrder & ListProps): JSX.Element {
  const text = importText();
  const order = orderOf(list.workspace.files.value);
  const [lastMoved, setLastMoved] = useState('');
  const pressed = useRef<HTMLElement>();
  // An element loses the focus when its row is moved.
  useLayoutEffect(() => {
    pressed.current?.focus();
    pressed.current?.scrollIntoView({ block: 'nearest' });
    pressed.current = undefined;
  });

  const mover = (name: string, by: -1 | 1): JSX.Element => {
    const label = by < 0 ? text.moveUp(name) : text.moveDown(name);
    return (
      <button
        type="button"
        class={by < 0 ? 'button quiet move-up' : 'button quiet'}
        aria-label={label}
        title={label}
        aria-disabled={name === order.at(by < 0 ? 0 : -1)}
        onClick={({ currentTarget }) => {
          pressed.current = currentTarget;
          moveScript(list.workspace, name, by);
          setLastMoved(name);
        }}
      >
        <Icon name="down" />
      </button>
    );
  };
  const canMove = !tags && order.length > 1;
  return (
    <section>
      <h3>{text.scripts}</h3>
      <p class="muted dialog-note">{tags ? text.orderByPage(tags.page) : text.orderNote}</p>
      <ol class="rows" aria-label={text.scripts}>
        {scripts.map((file) => (
          <FileRow
            key={file.name}
            {...list}
            file={file}
            note={tags && !tags.named.has(file.name) ? text.noTag : undefined}
          >
            {canMove && mover(file.name, -1)}
            {canMove && mover(file.name, 1)}
          </FileRow>
        ))}
      </ol>
      <p class="visually-hidden" role="status">
        {order.includes(lastMoved) &&
          text.moved(lastMoved, order.indexOf(lastMoved) + 1, order.length)}
      </p>
    </section>
  );
}
