import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Icon } from './Icon';

/** A small drop-down of buttons and switches. */
export function Menu({
  label,
  children,
}: {
  label: string;
  children: ComponentChildren;
}): JSX.Element {
  const menu = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    const closeUnlessNeeded = (event: Event): void => {
      const element = menu.current;
      if (!element?.open || (event instanceof KeyboardEvent && event.key !== 'Escape')) return;
      const target = event.target as Element;
      const isInside = element.contains(target);
      if (isInside && event.type === 'click' && !target.closest('button, a')) return;
      element.open = false;
      if (isInside) element.querySelector('summary')?.focus();
    };
    const listening = new AbortController();
    for (const type of ['click', 'keydown', 'blur']) {
      const options = { signal: listening.signal, capture: type === 'click' };
      addEventListener(
        type,
        type === 'blur' ? () => menu.current?.removeAttribute('open') : closeUnlessNeeded,
        options,
      );
    }
    return () => listening.abort();
  }, []);
  return (
    <details ref={menu} class="menu">
      <summary class="button quiet" aria-label={label} title={label}>
        <Icon name="more" />
      </summary>
      <div>{children}</div>
    </details>
  );
}
