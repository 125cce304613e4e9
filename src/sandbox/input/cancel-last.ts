/** Cancels an event once the program's listeners have seen it as it came. */
export function cancelLast(event: Event, path = event.composedPath()): void {
  for (const target of path) {
    const cancel = (): void => {
      if (event.eventPhase && (target === window || event.cancelBubble)) event.preventDefault();
    };
    target.addEventListener(event.type, cancel, { once: true });
  }
}
