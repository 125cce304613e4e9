import type { Dialog, Page } from '@playwright/test';
import { downloaded } from './classroom';
import { expect, type WorkspacePage } from './workspace-page';

export const STEP = 'lessons/hello-world/#hello';

export const printing = (word: string) => `console.log('${word}');`;

/** A run waits for its draft to be stored, so the word in the console shows that it has been. */
export async function writeAndSave(workspace: WorkspacePage, word: string) {
  await workspace.run(printing(word));
  await expect(workspace.console).toHaveText(word);
}

export async function restore(workspace: WorkspacePage, reason: string) {
  await workspace.menu('History');
  await workspace.page.getByRole('radio', { name: reason }).first().check();
  await workspace.button('Bring this back').click();
}

export const learnerButton = (page: Page, name: string) =>
  page.getByRole('button', { name, exact: true, pressed: true });

/** On My work. */
export async function startClean(page: Page, name: string) {
  await page.getByLabel('Someone else’s name').fill(name);
  await page.getByRole('button', { name: 'Start clean' }).click();
  await expect(learnerButton(page, name)).toBeVisible();
}

/** On My work. */
export async function chooseLearner(page: Page, name: string) {
  await page.getByRole('button', { name, exact: true }).click();
  await expect(learnerButton(page, name)).toBeVisible();
}

/** The name in the page's header. */
export const shownLearner = (page: Page) =>
  page.locator('.site-links [data-learner]').getAttribute('data-learner');

export const loadFile = (page: Page, buffer: Buffer) =>
  page
    .getByLabel('Load a file')
    .setInputFiles({ name: 'work (1).txt', mimeType: 'text/plain', buffer });

export async function progressFile(page: Page, button = 'Save my work to a file') {
  return JSON.parse((await downloaded(page, button)).buffer.toString());
}

/**
 * Goes to a path though the page asks before leaving. Chromium takes the question back whenever a
 * frame loads, as a spare sandbox may at any time, and a user then tries again.
 */
export async function leaveFor(page: Page, path: string) {
  const agree = (dialog: Dialog) => dialog.accept().catch(() => undefined);
  page.on('dialog', agree);
  await expect(() => page.goto(path, { timeout: 10_000 })).toPass();
  page.off('dialog', agree);
}
