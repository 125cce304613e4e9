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
