const chainOf = (element?: Element | null): Element[] =>
  element ? [element, ...chainOf(element.parentElement)] : [];

/** Fires the events for a pointer that passes from one element to another, or out of the page. */
export function fireHover(
  from: Element | undefined,
  to: Element | undefined,
  init: PointerEventInit,
): void {
  if (from === to) return;
  const [left, entered] = [chainOf(from), chainOf(to)];
  for (const [kind, Type] of [
    ['pointer', PointerEvent],
    ['mouse', MouseEvent],
  ] as const) {
    const send = (
      target: Element | undefined,
      name: string,
      bubbles: boolean,
      relatedTarget?: Element,
    ): void =>
      void target?.dispatchEvent(new Type(kind + name, { ...init, bubbles, relatedTarget }));
    send(from, 'out', true, to);
    for (const each of left) if (!entered.includes(each)) send(each, 'leave', false, to);
    send(to, 'over', true, from);
    for (const each of entered.toReversed())
      if (!left.includes(each)) send(each, 'enter', false, from);
  }
}
