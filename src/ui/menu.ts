/** Closes a `<details>` menu after a choice, a click elsewhere or Escape. Gives a way to stop. */
export function closeWhenDone(menu: HTMLDetailsElement): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  const close = (refocus: boolean): void => {
    if (!menu.open) return;
    menu.open = false;
    if (refocus) menu.querySelector('summary')?.focus();
  };
  addEventListener(
    'click',
    ({ target }) => {
      const isInside = menu.contains(target as Node);
      if (!isInside || (target as Element).closest('button, a')) close(isInside);
    },
    { ...options, capture: true },
  );
  menu.addEventListener('keydown', ({ key }) => key === 'Escape' && close(true), options);
  addEventListener(
    'focusin',
    ({ target }) => menu.contains(target as Node) || close(false),
    options,
  );
  // A click on the canvas goes to another frame.
  addEventListener('blur', () => close(false), options);
  return () => listening.abort();
}
