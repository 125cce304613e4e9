import type { Input } from '../core/report';

export type ControlInput = Extract<Input, { type: 'control' }>;

/** Elements whose own behaviour the browser provides, so that their state is input in itself. */
export const FIELDS = 'input, select, textarea, label';
export const CONTROLS = `${FIELDS}, button`;

/** A control's place among the page's controls, which is the same in every replay. */
export function indexOfControl(target: EventTarget | null): number {
  return [...document.querySelectorAll(CONTROLS)].indexOf(target as Element);
}

export function controlAt(index = -1): HTMLInputElement | undefined {
  return document.querySelectorAll<HTMLInputElement>(CONTROLS)[index];
}

export function controlInput({ type, target }: Event): ControlInput {
  const { value = '', checked = false } = target as HTMLInputElement;
  const event = type as ControlInput['event'];
  return { type: 'control', event, control: indexOfControl(target), value, checked };
}

export function fireControl({ event, control, value, checked }: ControlInput): void {
  const element = controlAt(control);
  if (!element) return;
  if (element.localName === 'button') {
    element.click();
    return;
  }
  // Setting a value that is already there would move the caret.
  if (element.type !== 'file' && element.value !== value) element.value = value;
  element.checked = checked;
  // A plain event, unlike a mouse event, does not tick a box for a second time.
  element.dispatchEvent(new Event(event, { bubbles: true, cancelable: true }));
}
