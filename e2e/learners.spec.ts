import { launchOptions } from '../src/node/cli/browser';
import { button } from './support/classroom';
import {
  chooseLearner,
  learnerButton,
  loadFile,
  printing,
  progressFile,
  STEP,
  shownLearner,
  startClean,
  writeAndSave,
} from './support/my-work';
import { expect, test, WorkspacePage } from './support/workspace-page';

async function workAs(workspace, name) {
  await workspace.page.goto('progress/');
  await startClean(workspace.page, name);
  await workspace.open(STEP);
  await writeAndSave(workspace, name);
}

const textsIn = ({ work }) => work.map(({ files }) => files[0].text);
const bytesOf = (file) => Buffer.from(JSON.stringify(file));

test('Erase names and erases the page’s own learner, whoever another tab has chosen, and can be undone', async ({
  workspace,
  page,
  context,
}) => {
  await workAs(workspace, 'Ada');
  await workAs(workspace, 'Ben');
  await page.goto('progress/');
  const before = await progressFile(page);
  const other = await context.newPage();
  await other.goto('progress/');
  await chooseLearner(other, 'Ada');

  let question = '';
  page.on('dialog', (dialog) => {
    question = dialog.message();
    return dialog.accept();
  });
  await button(page, 'Erase my work').click();
  expect(question).toContain('Ben’s work');
  await expect(page.getByText('Ben’s work is erased')).toBeVisible();
  expect(await progressFile(page)).toMatchObject({ name: '', lastStep: null, work: [] });
  await other.reload();
  await expect(learnerButton(other, 'Ada')).toBeVisible();
  expect(textsIn(await progressFile(other))).toEqual([printing('Ada')]);

  await button(page, 'Undo').dblclick();
  await expect(page.getByText('Undone.')).toBeVisible();
  await chooseLearner(other, 'Ben');
  expect(await progressFile(other)).toEqual(before);
});

test('a lesson keeps its learner while another is chosen, and lets go of work that is erased', async ({
  workspace,
  page,
  context,
}) => {
  await workspace.open(STEP);
  const other = await context.newPage();
  await other.goto('progress/');
  await startClean(other, 'Ben');
  expect(await shownLearner(page)).toBe('No name yet');
  await writeAndSave(workspace, 'still mine');
  expect(textsIn(await progressFile(other))).toEqual([]);

  await chooseLearner(other, 'No name yet');
  other.on('dialog', (dialog) => dialog.accept());
  await Promise.all([page.waitForEvent('load'), button(other, 'Erase my work').click()]);
  await expect.poll(() => workspace.code()).toContain('Hello, world!');
});

/** Works as one learner, starts clean as Ben and goes back. Gives a way to ask the cached page. */
async function comeBackAsBen(browser, baseURL) {
  const page = await browser.newPage({ baseURL, serviceWorkers: 'block' });
  await page.addInitScript(() =>
    addEventListener('pageshow', ({ persisted }) => {
      if (persisted && window === top) sessionStorage.returns = `${sessionStorage.returns ?? ''}+`;
    }),
  );
  // Playwright loses track of a page that comes out of the cache, so it is asked directly.
  const session = await page.context().newCDPSession(page);
  const ask = (expression) =>
    session.send('Runtime.evaluate', { expression }).then(({ result }) => result.value, String);
  const workspace = new WorkspacePage(page);
  await workspace.open(STEP);
  await writeAndSave(workspace, 'Ada');
  await page.getByRole('link', { name: 'My work' }).click();
  await startClean(page, 'Ben');
  await ask('history.back()');
  await expect.poll(() => ask(`document.querySelector('.cm-content') !== null`)).toBe(true);
  await expect
    .poll(() => ask('sessionStorage.returns'), { message: 'the cache is on', timeout: 5000 })
    .toBe('+');
  return ask;
}

test('Back after Start clean shows the new learner’s page', async ({ playwright, baseURL }) => {
  const browser = await playwright.chromium.launch({
    ...launchOptions(),
    ignoreDefaultArgs: ['--disable-back-forward-cache'],
  });
  // Chromium need not cache a page, and does not while a frame in it is loading.
  let ask: Awaited<ReturnType<typeof comeBackAsBen>>;
  await expect(async () => {
    ask = await comeBackAsBen(browser, baseURL);
  }).toPass();
  await expect
    .poll(() => ask(`document.querySelector('.cm-content')?.textContent`))
    .toContain('Hello, world!');
  expect(await ask(`document.querySelector('[data-learner]').dataset.learner`)).toBe('Ben');
  await browser.close();
});

test('a classmate’s file says whose it is, opens as them, and loading can be undone', async ({
  workspace,
  page,
}) => {
  await workAs(workspace, 'Ben');
  await page.goto('progress/');
  const own = await progressFile(page);
  const [step] = own.work;
  const files = [{ name: 'main.js', text: printing('Mina') }];
  const later = { ...step, files, savedAt: step.savedAt + 1, hintsOpened: 1, passed: true };
  const classmates = { ...own, name: 'Mina', work: [later, { ...later, task: 'canvas/words' }] };

  await loadFile(page, bytesOf(classmates));
  await expect(page.getByText('This file is Mina’s work')).toBeVisible();
  expect(await progressFile(page)).toEqual(own);
  await button(page, 'Add it to my work').click();
  await expect(page.getByText('Loaded 2 steps into Ben’s work')).toBeVisible();
  expect(textsIn(await progressFile(page))).toEqual([printing('Mina'), printing('Mina')]);
  await button(page, 'Undo').click();
  await expect(page.getByText('Undone.')).toBeVisible();
  expect(await progressFile(page)).toEqual(own);

  await loadFile(page, bytesOf(classmates));
  await button(page, 'Open as Mina').click();
  await expect(learnerButton(page, 'Mina')).toBeVisible();
  await button(page, 'Undo').click();
  await expect(learnerButton(page, 'Ben')).toBeVisible();
  await expect(button(page, 'Mina')).toBeHidden();

  await loadFile(page, bytesOf(classmates));
  await button(page, 'Open as Mina').click();
  await expect(page.getByText('Loaded 2 steps into Mina’s work')).toBeVisible();
  await workspace.open(STEP);
  await expect(workspace.console).toHaveText('Mina');
  expect(await shownLearner(page)).toBe('Mina');
  await page.goto('progress/');
  await chooseLearner(page, 'Ben');
  expect(await progressFile(page)).toEqual(own);
});

test('Undo of an erase is not offered to whoever comes back to the page', async ({
  workspace,
  page,
}) => {
  await workAs(workspace, 'Ada');
  await page.goto('progress/');
  page.on('dialog', (dialog) => dialog.accept());
  await button(page, 'Erase my work').click();
  await expect(button(page, 'Undo')).toBeVisible();
  await page.evaluate(() => {
    for (const type of ['pagehide', 'pageshow']) {
      dispatchEvent(new PageTransitionEvent(type, { persisted: true }));
    }
  });
  await expect(button(page, 'Undo')).toBeHidden();
});
