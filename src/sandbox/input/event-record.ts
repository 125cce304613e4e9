// An event as text, and back. A record is only ever read by the browser that wrote it.
import { cancelLast } from './cancel-last';

const KINDS = ',UI,Mouse,Pointer,Wheel,Touch,Keyboard,Input,Composition,Focus'
  .split(',')
  .map((kind) => {
    const Type: typeof Event | undefined = Reflect.get(window, `${kind}Event`);
    const isField = (name: string): boolean =>
      /^(?!get|init|moz|range)[a-z]/.test(name) && !(name in Event.prototype);
    return { Type, fields: namesIn(Type?.prototype).filter(isField) };
  });

const MODIFIERS = ['Shift', 'Control', 'Alt', 'Meta', 'AltGraph', 'CapsLock', 'NumLock'];

/** What the user has made of a slider, a box or a menu. */
type ControlState = Partial<Pick<HTMLInputElement, 'value' | 'checked'>>;

/** An event, and what the browser had done by the time that it fired it. */
export interface Arrival {
  event: Event;
  target: EventTarget | null;
  focus: HTMLElement | false;
}

export interface Copy extends Arrival {
  target: EventTarget;
  state: ControlState;
}

function namesIn(object: object | undefined): string[] {
  const names: string[] = [];
  for (const name in object) names.push(name);
  return names;
}

const mapFields = (object: object, change: (value: unknown) => unknown): object =>
  Object.fromEntries(namesIn(object).map((name) => [name, change(Reflect.get(object, name))]));

/** An element is known by its tag and its number among those, which most edits leave alone. */
const withTag = (tag: string): ArrayLike<unknown> =>
  tag ? document.getElementsByTagName(tag) : [window, document];

function store(value: unknown): unknown {
  if (typeof value !== 'object' || !value) return value;
  if (value instanceof Element || value === window || value === document) {
    const tag = value instanceof Element ? value.localName : '';
    return [tag, Array.from(withTag(tag)).indexOf(value)];
  }
  if (!('item' in value)) return null;
  return { touches: Array.from(value as TouchList, (touch) => mapFields(touch, store)) };
}

function restore(value: unknown): unknown {
  if (typeof value !== 'object' || !value) return value;
  if (Array.isArray(value)) return withTag(value[0])[value[1]] ?? null;
  const touches = (value as { touches: object[] }).touches.map((each) => mapFields(each, restore));
  return Object.assign(touches, { item: (index: number) => touches[index] ?? null });
}

function stateOf(type: string, { value, checked }: ControlState): ControlState {
  if (type === 'input' || type === 'change') return { value, checked };
  return type === 'click' ? { checked } : {};
}

export function recordOf({ event, target, focus }: Arrival, type = event.type): string {
  const kind = KINDS.findLastIndex(({ Type }) => Type && event instanceof Type);
  return JSON.stringify([
    type,
    kind,
    [event.bubbles, event.cancelable, event.composed].map(Number),
    store(target),
    store(focus),
    stateOf(type, target as ControlState),
    MODIFIERS.filter((key) => (event as MouseEvent).getModifierState?.(key)),
    ...(KINDS[kind]?.fields ?? []).map((name) => store(Reflect.get(event, name))),
  ]);
}

/**
 * A plain event that looks like the one recorded. Unlike a made-up `MouseEvent`, it keeps every
 * field and has no default action: whatever that led to is in the recording too.
 */
export function copyOf(record: string): Copy {
  const [type, kind, [bubbles, cancelable, composed], target, focus, state, modifiers, ...values] =
    JSON.parse(record);
  const { Type: { prototype } = Event, fields = [] } = KINDS[kind] ?? {};
  const event = new Event(type, { bubbles, cancelable, composed });
  for (const [index, name] of fields.entries()) Reflect.set(event, name, restore(values[index]));
  if ('getModifierState' in prototype)
    Reflect.set(event, 'getModifierState', (key: string) => modifiers.includes(key));
  Object.setPrototypeOf(event, prototype);
  return {
    event,
    target: (restore(target) as EventTarget | null) ?? document.body,
    focus: restore(focus) as HTMLElement | false,
    state,
  };
}

export function dispatchCopy({ event, target, state }: Copy): void {
  const control = target as HTMLInputElement;
  const wasChecked = control.checked;
  // Setting a value that is already there would move the caret.
  if (state.value !== control.value && state.value !== undefined && control.type !== 'file')
    control.value = state.value;
  if (state.checked !== undefined) control.checked = state.checked;
  // WebKit passes even a plain event called `click` on from a label to its control.
  if (event.type === 'click' && state.checked === undefined && control.closest?.('label'))
    cancelLast(event, [window, target]);
  if (!target.dispatchEvent(event) && state.checked !== undefined) control.checked = wasChecked;
}
