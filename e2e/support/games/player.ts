import { clickAt, drag, holding, touching } from '../differential/gestures';
import type { Venue } from '../differential/venues';
import type { Gesture } from '../engines/driver';

export type Point = { x: number; y: number };

/** Looks at a game and plays it with real input, wherever it runs. */
export class Player {
  constructor(private readonly venue: Venue) {}

  read<Value>(expression: string) {
    return this.venue.read<Value>(expression);
  }

  until(condition: string) {
    return this.venue.finds(`Boolean(${condition})`).toBe(true);
  }

  async perform(gestures: Gesture[]) {
    for (const gesture of gestures) await this.venue.browser.perform(gesture);
  }

  /** The middle of an element, or the point that is `offset` from its corner. */
  async placeOf(selector: string, offset?: Point): Promise<Point> {
    const { x, y, width, height } = await this.read<DOMRect>(
      `document.querySelector('${selector}').getBoundingClientRect().toJSON()`,
    );
    return {
      x: Math.round(x + (offset?.x ?? width / 2)),
      y: Math.round(y + (offset?.y ?? height / 2)),
    };
  }

  async click(selector: string, button: 'left' | 'right' = 'left') {
    await this.perform(clickAt(await this.placeOf(selector), button));
    await this.until('document.hasFocus()');
  }

  press(...keys: string[]) {
    return this.perform(keys.flatMap((key) => holding(key)));
  }

  async holding(key: string, meanwhile: () => Promise<void>) {
    await this.perform([{ does: 'keyDown', key }]);
    await meanwhile();
    await this.perform([{ does: 'keyUp', key }]);
  }

  drag(from: Point, to: Point) {
    return this.perform(drag(from, to));
  }

  swipe(from: Point, dx: number, dy: number) {
    return this.perform(touching([from, { x: from.x + dx, y: from.y + dy }]));
  }
}
