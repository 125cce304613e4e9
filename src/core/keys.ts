const KEY_CODES: Record<string, number> = {
  Backspace: 8,
  Tab: 9,
  Enter: 13,
  Shift: 16,
  Control: 17,
  Alt: 18,
  Escape: 27,
  ArrowLeft: 37,
  ArrowUp: 38,
  ArrowRight: 39,
  ArrowDown: 40,
};

/** What a physical key reports on a US layout. */
export function keyFor(code: string): { key: string; keyCode: number } {
  const character = code === 'Space' ? ' ' : /^(?:Key|Digit)(.)$/.exec(code)?.[1];
  if (character) return { key: character.toLowerCase(), keyCode: character.charCodeAt(0) };
  const key = code.replace(/^(Shift|Control|Alt|Meta)(Left|Right)$/, '$1');
  return { key, keyCode: KEY_CODES[key] ?? 0 };
}

interface KeyPress {
  key?: string;
  code?: string;
  ctrlKey: boolean;
  metaKey: boolean;
  altKey: boolean;
  shiftKey: boolean;
}

/** The Latin letter that a key types or, under a layout such as Korean or Russian, has on it. */
export const letterOf = ({ key = '', code = '' }: KeyPress): string =>
  (/^[ -~]$/.test(key) ? key : code.replace('Key', '')).toLowerCase();

export const isSaveKey = (press: KeyPress): boolean =>
  (press.ctrlKey || press.metaKey) && !press.altKey && !press.shiftKey && letterOf(press) === 's';

/** What a sandbox posts to its page when that key is pressed in it. */
export const SAVE_MESSAGE = 'save';
