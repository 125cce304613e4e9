import { readFile } from 'node:fs/promises';
import { loadFile, restore, STEP, writeAndSave } from './support/my-work';
import { expect, Studio, test } from './support/studio';

async function downloadFrom(studio, button) {
  const download = studio.page.waitForEvent('download');
  await studio.button(button).click();
  return readFile(await (await download).path());
}

test('text survives an endless loop and a tab closed at once', async ({
  studio,
  page,
  context,
}) => {
  await studio.open(STEP);
  await studio.run('while (true) {} // mine');
  await page.close();
  const again = new Studio(await context.newPage());
  await again.open(STEP);
  await expect.poll(() => again.code()).toBe('while (true) {} // mine');
});

test('an attempt can be had back after Reset, Back and a reload', async ({ studio, page }) => {
  await studio.open(STEP);
  await writeAndSave(studio, 'attempt');
  await studio.button('Reset').click();
  await page.getByRole('link', { name: 'Next', exact: true }).click();
  await page.goBack();
  await page.reload();
  await expect.poll(() => studio.code()).toContain('Hello, world!');
  await restore(studio, 'Before Reset');
  await expect(studio.console).toHaveText('attempt');
});

test('a draft outlives a correction to its lesson', async ({ studio, page }) => {
  await studio.open(STEP);
  await writeAndSave(studio, 'attempt');
  await page.route('**/hello-world/', async (route) => {
    const response = await route.fetch();
    await route.fulfill({
      response,
      body: (await response.text()).replaceAll('Hello, world!', 'Corrected'),
    });
  });
  await page.reload();
  await expect(page.getByText('This step has been updated')).toBeVisible();
  await expect(studio.console).toHaveText('attempt');
});

for (const [how, sabotage] of Object.entries({
  refused: () => {
    for (const name of ['indexedDB', 'localStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Denied', 'SecurityError');
        },
      });
    }
  },
  full: () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  },
})) {
  test(`when storage is ${how}, everything runs and a notice offers a download`, async ({
    studio,
    page,
  }) => {
    await page.addInitScript(sabotage);
    await studio.open(STEP);
    await writeAndSave(studio, 'unsaved');
    await expect(page.getByText('not saving your work')).toBeVisible();
    expect(String(await downloadFrom(studio, 'Download my work'))).toContain(
      "console.log('unsaved');",
    );
  });
}

test('a second learner starts clean, and the first one’s work is still there', async ({
  studio,
  page,
}) => {
  await studio.open(STEP);
  await writeAndSave(studio, 'first');
  await page.goto('progress/');
  await page.getByLabel('Someone else’s name').fill('<b>민준</b>');
  await studio.button('Start clean').click();
  await expect(studio.button('<b>민준</b>')).toHaveAttribute('aria-pressed', 'true');
  await studio.open(STEP);
  expect(await studio.code()).toContain('Hello, world!');
  await writeAndSave(studio, 'second');

  await page.goto('progress/');
  await studio.button('No name yet').click();
  await expect(studio.button('No name yet')).toHaveAttribute('aria-pressed', 'true');
  await studio.open(STEP);
  await expect(studio.console).toHaveText('first');
});

test('work saved at the end of a lesson merges into another browser’s', async ({
  studio,
  page,
  browser,
  baseURL,
}) => {
  const elsewhere = new Studio(await browser.newPage({ baseURL }));
  await elsewhere.open(STEP);
  await writeAndSave(elsewhere, 'older');
  await studio.open(STEP);
  await writeAndSave(studio, 'newer');
  await page.goto('lessons/hello-world/#recap');
  const file = await downloadFrom(studio, 'Save my work');

  await elsewhere.page.goto('progress/');
  await loadFile(elsewhere.page, file.subarray(0, -9));
  await expect(elsewhere.page.getByText('damaged or cut short')).toBeVisible();
  await loadFile(elsewhere.page, file);
  await expect(elsewhere.page.getByText(/Loaded \d step/)).toBeVisible();
  await elsewhere.open(STEP);
  await expect(elsewhere.console).toHaveText('newer');
  await restore(elsewhere, 'Set aside');
  await expect(elsewhere.console).toHaveText('older');
  await elsewhere.page.close();
});
