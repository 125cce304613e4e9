import { keyFor } from '../../core/keys';
import type { ScriptedKey } from '../../core/scripted-input';

/** Fires the events that a browser would for the keys that a check presses. */
export class ScriptedKeys {
  private readonly down = new Set<string>();

  fire({ type, code }: ScriptedKey): void {
    const { key: plain, keyCode } = keyFor(code);
    const repeat = type === 'keydown' && this.down.has(plain);
    if (type === 'keydown') this.down.add(plain);
    else this.down.delete(plain);
    const [shiftKey, ctrlKey, altKey, metaKey] = ['Shift', 'Control', 'Alt', 'Meta'].map((name) =>
      this.down.has(name),
    );
    const key = shiftKey && plain.length === 1 ? plain.toUpperCase() : plain;
    const init = { key, code, repeat, shiftKey, ctrlKey, altKey, metaKey };
    const target = keyTarget();
    const send = (name: string, which: number, charCode: number): boolean => {
      const bubbling = { bubbles: true, cancelable: true, composed: true, view: window };
      const legacy = { keyCode: which, which, charCode };
      return target.dispatchEvent(new KeyboardEvent(name, { ...bubbling, ...init, ...legacy }));
    };
    const character = key === 'Enter' ? 13 : key.length === 1 ? key.charCodeAt(0) : 0;
    const types = type === 'keydown' && character > 0 && !(ctrlKey || altKey || metaKey);
    if (send(type, keyCode, 0) && types) send('keypress', character, character);
  }
}

/** As when Run gives a program the focus. */
function keyTarget(): Element {
  const { activeElement, body } = document;
  if (activeElement === body) document.querySelector<HTMLElement>('canvas[tabindex]')?.focus();
  return document.activeElement ?? body;
}
