import { readFileSync } from 'node:fs';
import type { Locator } from '@playwright/test';
import Papa from 'papaparse';
import { test as base, expect, type Time } from './time';

/** The Experiment tool of a workspace. */
export class ExperimentSheet {
  readonly sheet: Locator;

  constructor(readonly time: Time) {
    this.sheet = time.workspace.page.getByRole('region', { name: 'Experiment' });
  }

  /** Runs a program in the playground, and opens the tool on it. */
  async openOn(code: string) {
    await this.time.workspace.open('playground/');
    await this.time.workspace.run(code);
    await this.time.open('Experiment');
  }

  box(label: string) {
    return this.sheet.getByLabel(label, { exact: true });
  }

  /** Fills in boxes by their labels. A choice is given by how its option begins. */
  async set(settings: Record<string, string | number>) {
    for (const [label, value] of Object.entries(settings)) {
      const box = this.box(label);
      if (await box.evaluate(({ tagName }) => tagName === 'INPUT')) await box.fill(String(value));
      else {
        const option = box.locator('option', { hasText: new RegExp(`^${value}`) }).first();
        await box.selectOption(await option.getAttribute('value'));
      }
    }
  }

  async start(settings: Record<string, string | number> = {}) {
    await this.set(settings);
    await this.time.workspace.button('Start').click();
  }

  async finished(runs: number, timeout = 30_000) {
    await expect(this.sheet).toContainText(`Finished ${runs} run`, { timeout });
  }

  run(name: string) {
    return this.sheet.getByRole('button', { name: `Play ${name}:` });
  }

  async save(button: string) {
    const { workspace } = this.time;
    const download = workspace.page.waitForEvent('download');
    await workspace.button(button).click();
    return readFileSync(await (await download).path());
  }

  /** Each run's value, seed, result, mean, frames and note. */
  async rows() {
    const text = String(await this.save('Save CSV')).trim();
    return Papa.parse(text, { dynamicTyping: true }).data.slice(1);
  }
}

export const test = base.extend<{ experiment: ExperimentSheet }>({
  experiment: async ({ time }, use) => {
    await use(new ExperimentSheet(time));
  },
});

export { expect };
