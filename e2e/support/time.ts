import { test as base, expect, type WorkspacePage } from './workspace-page';

/** The time controls and the tools under a workspace's canvas. */
export class Time {
  readonly slider;
  readonly marks;
  readonly standIn;

  constructor(readonly workspace: WorkspacePage) {
    this.slider = workspace.page.getByRole('slider', { name: 'Timeline' });
    this.marks = workspace.page.locator('.marks');
    this.standIn = workspace.page.locator('.stand-in');
  }

  async frame() {
    return Number(await this.slider.inputValue());
  }

  /** Like `inProgram`, but gives nothing while one sandbox is taking another's place. */
  read(expression: string) {
    return this.workspace.inProgram(expression).catch(() => undefined);
  }

  /** Runs a program that counts its frames in `n`, and pauses it some way past `frame`. */
  async playPast(frame: number, code?: string) {
    if (code) {
      await this.workspace.open('playground/');
      await expect(this.slider).toBeVisible();
      await this.workspace.run(code);
      await expect.poll(() => this.read('n')).toBeGreaterThan(frame);
    }
    await expect.poll(() => this.frame()).toBeGreaterThan(frame);
    await this.workspace.button('Pause').click();
  }

  /** Goes to a frame, and waits until the program itself is showing it. */
  async goTo(frame: number, counter = 'n') {
    await this.slider.fill(String(frame));
    if (counter) await expect.poll(() => this.read(counter)).toBe(frame);
    await expect(this.slider).not.toHaveAttribute('aria-busy', 'true');
    await expect(this.standIn).toBeHidden();
  }

  async open(tool: string) {
    const toggle = this.workspace.button('Tools');
    if ((await toggle.getAttribute('aria-expanded')) !== 'true') await toggle.click();
    await this.workspace.button(tool).click();
  }

  /** Whether the overlay has anything drawn near a point of a 400-pixel canvas. */
  isMarked(x: number, y: number, reach = 4) {
    return this.marks.evaluate(
      (canvas: HTMLCanvasElement, area) => {
        const [left, top, side] = area.map((length) => (length * canvas.width) / 400);
        const { data } = canvas.getContext('2d').getImageData(left, top, side, side);
        return !canvas.hidden && data.some((byte) => byte > 0);
      },
      [x - reach, y - reach, reach * 2],
    );
  }

  /** Clicks just after the first `text` in the open file. */
  async clickInCode(text: string) {
    const { x, y } = await this.workspace.editor.evaluate(async (content, wanted) => {
      const { view } = content.cmTile;
      const at = view.state.doc.toString().indexOf(wanted) + wanted.length;
      view.dispatch({ selection: { anchor: at }, scrollIntoView: true });
      await new Promise(requestAnimationFrame);
      const { left, top, bottom } = view.coordsAtPos(at);
      return { x: left - 1, y: (top + bottom) / 2 };
    }, text);
    await this.workspace.page.mouse.click(x, y);
  }

  /** Takes hold of a number's handle, and gives a function that moves it by so many steps. */
  async grab(text: string) {
    const { page } = this.workspace;
    await this.clickInCode(text);
    const handle = page.locator('.cm-drag-handle');
    await handle.hover();
    const { x, y, width, height } = await handle.boundingBox();
    await page.mouse.down();
    return (steps: number) =>
      page.mouse.move(x + width / 2 + steps * 4, y + height / 2, { steps: 4 });
  }
}

export const test = base.extend<{ time: Time }>({
  time: async ({ workspace }, use) => {
    await use(new Time(workspace));
  },
});

export { expect };

/** Moves one pixel a frame, and counts its frames in `n`. */
export const BALL = `const ctx = document.querySelector('canvas').getContext('2d');
const speed = 1.0;
const ball = { x: 20, y: 200 };
const luck = Math.random();
let n = 0;
setInterval(() => {
  n++;
  ball.x += speed;
  ctx.clearRect(0, 0, 400, 400);
  ctx.fillStyle = '#ff0000';
  ctx.fillRect(ball.x - 5, ball.y - 5, 10, 10);
}, 1000 / 60);`;
