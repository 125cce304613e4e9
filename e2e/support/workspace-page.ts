import { test as base, expect, type Locator, type Page } from '@playwright/test';

/** A page with a workspace on it, driven by the names that users see. */
export class WorkspacePage {
  readonly editor: Locator;
  readonly console: Locator;
  readonly problems: Locator;
  readonly goals: Locator;
  readonly frame: Locator;
  readonly canvas: Locator;

  constructor(readonly page: Page) {
    this.editor = page
      .locator('.editor-host:not([inert])')
      .getByRole('textbox', { name: 'Code', exact: true });
    this.console = page.getByRole('log', { name: 'Console' });
    this.problems = page.getByRole('region', { name: 'Problems' });
    this.goals = page.getByRole('region', { name: 'Goals' }).getByRole('listitem');
    this.frame = page.locator('iframe[title="Canvas"]');
    this.canvas = this.frame.contentFrame().locator('canvas').first();
  }

  /** Opens a path such as `playground/`, and waits for the editor. */
  async open(path: string) {
    await this.page.goto(path);
    await expect(this.editor).toBeVisible();
  }

  /**
   * Reloads a page whose program prints something. If a busy machine was keeping its sandbox
   * waiting, the draft is taken to have frozen, and runs only when asked to.
   */
  async reload() {
    await this.page.reload();
    const held = this.page.getByText('may have frozen');
    await expect(this.console.locator('p').first().or(held)).toBeVisible();
    if (await held.isVisible()) await this.button('Run').click();
  }

  button(name: string) {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** Replaces the open file's text. */
  async write(code: string) {
    await this.editor.click();
    await this.page.keyboard.press('ControlOrMeta+a');
    await this.page.keyboard.insertText(code);
  }

  /** Writes code, presses Run, and waits until it is on screen or has failed. */
  async run(code: string) {
    await this.write(code);
    await this.button('Run').click();
    await this.started();
  }

  /** Waits until the program that was last asked for is on screen or has failed. */
  async started() {
    await expect(this.page.locator('.screen')).toHaveAttribute('aria-busy', 'false');
  }

  /** Advice comes after a run, so its absence means nothing until it has settled. */
  async expectNoProblems() {
    await this.started();
    await expect(this.problems).toHaveAttribute('aria-busy', 'false');
    expect(await this.problems.locator('li, .notice').allTextContents()).toEqual([]);
  }

  /** The open file's whole text, which the editor does not keep in the DOM. */
  code(): Promise<string> {
    return this.editor.evaluate((content) => content.cmTile.view.state.doc.toString());
  }

  /** Changes the first `from` in the open file, as typing would. */
  async replace(from: string, to: string) {
    const code = await this.code();
    expect(code).toContain(from);
    await this.write(code.replace(from, () => to));
  }

  /** Opens every hint, after which Solution is offered. */
  async openHints() {
    const hint = this.button('Hint');
    do {
      const opened = await this.page.locator('.hint').count();
      await hint.click();
      await expect(this.page.locator('.hint')).toHaveCount(opened + 1);
    } while (await hint.isEnabled());
  }

  async menu(item: string) {
    await this.page.getByLabel('More', { exact: true }).click();
    await this.page.locator('.menu').getByText(item, { exact: true }).click();
  }

  /** Evaluates an expression among the visible program's globals, or those of its successor. */
  async inProgram(expression: string) {
    for (;;) {
      try {
        return await this.canvas.evaluate(
          (_, source) => new Function(`return ${source}`)(),
          expression,
        );
      } catch (error) {
        const wasReplaced = /detached|context was destroyed|has been closed/.test(error.message);
        if (!wasReplaced || this.page.isClosed()) throw error;
      }
    }
  }

  pixel(x: number, y: number): Promise<number[]> {
    return this.inProgram(
      `[...document.querySelector('canvas').getContext('2d').getImageData(${x}, ${y}, 1, 1).data]`,
    );
  }
}

export const test = base.extend<{ workspace: WorkspacePage }>({
  workspace: async ({ page }, use) => {
    await use(new WorkspacePage(page));
  },
});

export { expect };
