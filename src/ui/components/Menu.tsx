import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { closeWhenDone } from '../menu';
import { Icon } from './Icon';

/** A small drop-down of buttons and switches. */
export function Menu({
  label,
  showsLabel = false,
  children,
}: {
  label: string;
  showsLabel?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  const menu = useRef<HTMLDetailsElement>(null);
  useEffect(() => (menu.current ? closeWhenDone(menu.current) : undefined), []);
  return (
    <details ref={menu} class="menu">
      <summary class="button quiet" aria-label={label} title={label}>
        {showsLabel && label}
        <Icon name={showsLabel ? 'down' : 'more'} />
      </summary>
      <div>{children}</div>
    </details>
  );
}
