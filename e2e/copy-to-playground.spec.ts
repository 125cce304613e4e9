import { expect, test, WorkspacePage } from './support/workspace-page';

const COPY = 'Copy to my playground';
const painting = (colour) =>
  `const ctx = document.querySelector('canvas').getContext('2d');\nctx.fillStyle = '${colour}';\nctx.fillRect(0, 0, 400, 400);\n`;

const openList = (page) => page.getByRole('button', { name: /^My programs/ }).click();
const pictureOf = (page, title) =>
  page.locator('.row-name', { hasText: title }).locator('.program-picture');

/** Which of red, green and blue are bright in the middle of a picture. */
const brightIn = (picture) =>
  picture.locator('img').evaluate(async (image: HTMLImageElement) => {
    await image.decode();
    const ctx = new OffscreenCanvas(1, 1).getContext('2d');
    ctx.drawImage(image, 0, 0, 1, 1);
    return [...ctx.getImageData(0, 0, 1, 1).data.slice(0, 3)].map((value) => value > 200);
  });

/** Stores programs as the first learner's, and gives the ids of their assets. */
const inDatabase = (page, programs = {}) =>
  page.evaluate(async (programs) => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const both = (await done(indexedDB.open('fledge/'))).transaction(
      ['work', 'assets'],
      'readwrite',
    );
    for (const [index, [title, text]] of Object.entries(programs).entries()) {
      const [task, files] = [`playground/${title}`, [{ name: 'main.js', text }]];
      const work = {
        task,
        title,
        files,
        sound: files,
        savedAt: 1e12 - index,
        edited: true,
        starter: '',
        history: [],
      };
      both.objectStore('work').put(work, ['first', task]);
    }
    return (await done(both.objectStore('assets').getAllKeys())).map(([, id]) => id);
  }, programs);

test('a step is copied once for a double click, under a free name, and opens', async ({
  workspace,
  page,
}) => {
  await workspace.open('lessons/bouncing-ball/#if');
  await workspace.write("console.log('mine');");
  const name = `${await page.locator('h1').textContent()}: ${await page.locator('.step.current h2').textContent()}`;
  // As if another window had chosen another learner since this page opened.
  await page.evaluate(() => localStorage.setItem('fledge/learner', 'other'));
  await page.getByLabel('More', { exact: true }).click();
  await workspace.button(COPY).evaluate((item: HTMLElement) => [item.click(), item.click()]);
  await expect(page.getByRole('dialog')).toContainText(`“${name}”`);
  await workspace.button('Stay here').click();
  await workspace.menu(COPY);
  await expect(page.getByRole('dialog')).toContainText(`“${name} 2”`);
  await page.getByRole('link', { name: 'Open the copy' }).click();
  await expect(page.locator('.program-switch')).toContainText(`${name} 2`);
  await expect(workspace.console).toHaveText('mine');

  // In the playground, the copy opens without leaving the page.
  await page.evaluate('window.hasStayed = true');
  await workspace.menu(COPY);
  await page.getByRole('link', { name: 'Open the copy' }).click();
  await expect(page.locator('.program-switch')).toContainText(`Copy of ${name} 2`);
  expect(await page.evaluate('window.hasStayed')).toBe(true);
  await openList(page);
  await expect(page.locator('.rows li')).toHaveCount(3);
});

test('a shared program is copied with its picture and its library', async ({
  workspace,
  page,
  browser,
  baseURL,
}) => {
  await workspace.open('playground/');
  await workspace.button('Files').click();
  await page
    .getByRole('dialog')
    .locator('input[type=file]')
    .first()
    .setInputFiles([
      {
        name: 'dot.svg',
        mimeType: 'image/svg+xml',
        buffer: Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"/>'),
      },
      {
        name: 'twice.min.js',
        mimeType: 'text/javascript',
        buffer: Buffer.from('function twice(n){return 2*n}'),
      },
    ]);
  await expect(page.locator('.playground-news')).toContainText('twice.min.js');
  await page.keyboard.press('Escape');
  await workspace.run(
    "const dot = new Image();\ndot.onload = () => console.log(twice(dot.width));\ndot.src = 'dot.svg';",
  );
  await expect(workspace.console).toHaveText('14');
  await workspace.button('Share').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).first().inputValue();

  const friend = new WorkspacePage(await browser.newPage({ baseURL, serviceWorkers: 'block' }));
  await friend.open(`shared/${new URL(link).hash}`);
  await friend.replace('dot.width', 'dot.width + 1');
  await friend.menu(COPY);
  await friend.page.getByRole('link', { name: 'Open the copy' }).click();
  await expect(friend.page.locator('.program-switch')).toBeVisible();
  await expect(friend.console).toHaveText('16');
  await friend.page.close();
});

test('the list pictures what is in view, follows edits, and runs nothing that has frozen', async ({
  workspace,
  page,
}) => {
  await workspace.open('playground/');
  await workspace.run(painting('red'));
  const many = Array.from({ length: 100 }, (_, index) => [`p${index}`, painting('blue')]);
  await inDatabase(page, {
    quiet: 'console.log(1);',
    broken: 'let = ;',
    frozen: painting('lime'),
    ...Object.fromEntries(many),
  });
  await page.evaluate(() => localStorage.setItem('fledge/running/playground/frozen\nfirst\n', '1'));
  await openList(page);
  const first = pictureOf(page, 'My first program');
  const last = page.locator('.rows li').last();
  const place = await last.boundingBox();
  expect(await brightIn(first)).toEqual([true, false, false]);
  expect(await brightIn(pictureOf(page, 'p0'))).toEqual([false, false, true]);
  for (const title of ['quiet', 'broken', 'frozen']) {
    await expect(pictureOf(page, title)).toHaveAttribute('aria-busy', 'false');
    await expect(pictureOf(page, title).locator('img')).toHaveCount(0);
  }
  expect(await last.boundingBox()).toEqual(place);
  const kept = await inDatabase(page);
  expect(kept).toContain('picture/playground/p0');
  expect(kept).not.toContain('picture/playground/frozen');
  expect(kept.length).toBeLessThan(12);

  await workspace.button('Delete p0').click();
  await page.locator('.button.danger').click();
  await expect(pictureOf(page, 'p0')).toHaveCount(0);
  expect(await inDatabase(page)).not.toContain('picture/playground/p0');

  await page.keyboard.press('Escape');
  await workspace.write(painting('lime'));
  await openList(page);
  expect(await brightIn(first)).toEqual([false, true, false]);

  // What is kept needs no compiler.
  await page.context().route('**/_astro/main-*.js', (route) => route.abort());
  await page.reload();
  await openList(page);
  expect(await brightIn(first)).toEqual([false, true, false]);
});
