import { copyOf, recordOf } from './event-record';

type AnyInput = Event & Partial<KeyboardEvent & PointerEvent & TouchEvent>;

const PRESS = /^(key|pointer|mouse|touch)(down|start|move|up|end|cancel)$/;
const RELEASED = { repeat: false, buttons: 0, pressure: 0, touches: [], targetTouches: [] };

/** Which key, pointer or hand an event presses, moves or lets go of. */
function controlOf({ type, code, pointerId }: AnyInput): string | undefined {
  const device = PRESS.exec(type)?.[1];
  return device && `${device} ${code ?? pointerId}`;
}

const isDown = ({ type, buttons, touches }: AnyInput): boolean =>
  type === 'keydown' || Boolean(buttons || touches?.length);

/** The keys and pointers that a program has been told are down. */
export class Held {
  private readonly records = new Map<string, string>();

  note(event: Event, record: string): void {
    const control = controlOf(event);
    if (!control) return;
    if (!isDown(event)) this.records.delete(control);
    else if (!event.type.endsWith('move') || this.records.has(control))
      this.records.set(control, record);
  }

  isReleasedBy(event: Event): boolean {
    return !isDown(event) && this.records.has(controlOf(event) ?? '');
  }

  /** Records of the events that would let go of all that is down, or of all on one device. */
  releases(device = ''): string[] {
    return [...this.records].flatMap(([control, record]) => {
      if (!control.startsWith(device)) return [];
      const { event, target } = copyOf(record);
      const type = event.type.replace(PRESS, control.startsWith('touch') ? '$1end' : '$1up');
      const button = Math.max(0, (event as MouseEvent).button);
      return recordOf(
        { event: Object.assign(event, RELEASED, { button }), target, focus: false },
        type,
      );
    });
  }
}
