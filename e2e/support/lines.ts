import { test as base, expect, type Time } from './time';

/** The panel of Lines, the mark in the editor and the picture over the canvas. */
export class LinesPage {
  readonly page;
  readonly panel;
  readonly mark;
  readonly table;
  readonly picture;

  constructor(readonly time: Time) {
    this.page = time.workspace.page;
    this.panel = this.page.locator('.lines-panel');
    this.mark = this.page.locator('.cm-marked-line');
    this.table = this.page.getByRole('table', { name: 'Trace' });
    this.picture = this.page.locator('.lines-picture');
  }

  /** Runs code in the playground, and opens Lines on it. */
  async openOn(code: string) {
    await this.time.workspace.open('playground/');
    await this.time.workspace.run(code);
    await this.open();
  }

  async open() {
    await this.time.open('Lines');
    await this.settled();
  }

  async settled() {
    await expect(this.panel).toHaveAttribute('aria-busy', 'false');
    await expect(this.picture).toHaveAttribute('aria-busy', 'false');
  }

  async press(...names: string[]) {
    for (const name of names) {
      await this.panel.getByRole('button', { name, exact: true }).click();
      await this.settled();
    }
  }

  async runTo(line: number) {
    await this.panel.getByRole('spinbutton', { name: 'Line number' }).fill(String(line));
    await this.press('Run to line');
  }

  /** Each row as its cells, with spaces between. */
  rows(): Promise<string[]> {
    return this.table
      .getByRole('row')
      .evaluateAll((rows) =>
        rows.map((row) => [...row.children].map((cell) => cell.textContent).join(' ')),
      );
  }

  /** The colour at a point of a 400-pixel canvas, as far as it has been painted. */
  colourAt(x: number, y: number): Promise<string> {
    return this.picture.evaluate(
      (canvas: HTMLCanvasElement, point) => {
        const [left, top] = point.map((side) => (side * canvas.width) / 400);
        return String(canvas.getContext('2d').getImageData(left, top, 1, 1).data);
      },
      [x, y],
    );
  }

  async clickAt(x: number, y: number) {
    const box = await this.picture.boundingBox();
    await this.page.mouse.click(box.x + (x * box.width) / 400, box.y + (y * box.width) / 400);
  }
}

export const test = base.extend<{ lines: LinesPage }>({
  lines: async ({ time }, use) => {
    await use(new LinesPage(time));
  },
});

export { expect };

export const CONTEXT = "const ctx = document.querySelector('canvas').getContext('2d');";
export const RED = '255,0,0,255';
export const NOTHING = '0,0,0,0';

export const GAPS = `${CONTEXT}
ctx.fillStyle = 'red';
let gap = 0;
for (let column = 0; column < 4; column++) {
  gap = gap + column;
  ctx.fillRect(gap * 50, 100, 40, 40);
}`;
