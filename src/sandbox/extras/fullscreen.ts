/** A sandbox may not fill the screen, so the program is told that it has, and the page enlarges it. */
export function installFullscreen(onChange: (isOn: boolean) => void): void {
  let current: Element | null = null;

  const leaveOnEscape = ({ key }: KeyboardEvent): void => {
    if (key === 'Escape') void show(null);
  };
  const show = async (next: Element | null): Promise<void> => {
    const before = current;
    if (next === before) return;
    current = next;
    onChange(next !== null);
    if (next) addEventListener('keydown', leaveOnEscape, true);
    else removeEventListener('keydown', leaveOnEscape, true);
    // As in a browser, the rest of the running code has its turn first.
    await undefined;
    const element = next ?? before;
    const target = element?.isConnected ? element : document;
    target.dispatchEvent(new Event('fullscreenchange', { bubbles: true }));
  };

  for (const name of ['requestFullscreen', 'webkitRequestFullscreen', 'webkitRequestFullScreen']) {
    Reflect.set(Element.prototype, name, function (this: Element): Promise<void> {
      return show(this);
    });
  }
  for (const name of ['exitFullscreen', 'webkitExitFullscreen', 'webkitCancelFullScreen']) {
    Reflect.set(Document.prototype, name, () => show(null));
  }
  const getters: [names: string[], get: () => unknown][] = [
    [['fullscreenElement', 'webkitFullscreenElement'], () => current],
    [['fullscreen', 'webkitIsFullScreen'], () => current !== null],
    [['fullscreenEnabled', 'webkitFullscreenEnabled'], () => true],
  ];
  for (const [names, get] of getters) {
    for (const name of names) {
      Object.defineProperty(Document.prototype, name, { configurable: true, get });
    }
  }
}
