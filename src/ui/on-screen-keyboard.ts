/** A browser's own bars come and go too, but they never take this much of the height. */
const KEYBOARD_SHARE = 0.22;

/**
 * While an on-screen keyboard is up for the editor, gives the page the class `keyboard-up`, and the
 * height that is left as `--view-height`. Safari lays its keyboard over the page, so no media query
 * can tell. Returns a function that stops this.
 */
export function makeRoomForKeyboard(onRoomChanged: () => void): () => void {
  const root = document.documentElement;
  const listening = new AbortController();
  let whole = { width: root.clientWidth, height: root.clientHeight };

  const fit = (): void => {
    if (!visualViewport) return;
    const { clientWidth: width, clientHeight } = root;
    whole = { width, height: Math.max(clientHeight, width === whole.width ? whole.height : 0) };
    // Pinching to zoom also shrinks the visual viewport.
    const height = Math.round(visualViewport.height * visualViewport.scale);
    const isEditing = document.activeElement?.closest('.editor') != null;
    const isUp = isEditing && height < whole.height * (1 - KEYBOARD_SHARE);
    root.classList.toggle('keyboard-up', isUp);
    root.style.setProperty('--view-height', isUp ? `${height}px` : null);
    if (!isUp) return;
    // Safari has pushed the top of the page, and the canvas with it, off the screen.
    if (visualViewport.scale === 1) scrollTo(0, 0);
    onRoomChanged();
  };
  visualViewport?.addEventListener('resize', fit, { signal: listening.signal });
  return () => listening.abort();
}
