import { linkTo } from '../src/features/links/addresses';
import { open, pack } from '../src/features/links/format/pack';
import { assignmentOfOneStep, button, handInLink, linkIn, RIGHT, rowOf } from './support/classroom';
import { drop, expectPixel, news, RED, square } from './support/import';
import { printing, writeAndSave } from './support/my-work';
import { expect, test, WorkspacePage } from './support/workspace-page';

const programs = (page) => page.getByRole('button', { name: /^My programs/ }).click();

test('two tabs stay in step, and what is on screen is what is handed in', async ({
  workspace,
  page,
  context,
}) => {
  const link = linkTo('', 'assignment', await pack('assignment', assignmentOfOneStep()));
  const other = new WorkspacePage(await context.newPage());
  await workspace.open(link);
  await other.open(link);
  await writeAndSave(workspace, 'one');
  await expect.poll(() => other.code()).toBe(printing('one'));
  await writeAndSave(other, 'two');
  await expect.poll(() => workspace.code()).toBe(printing('two'));

  const sent = async () => (await open(await linkIn(page))).content.files[0].text;
  await workspace.button('Hand in').click();
  await page.getByLabel('Your name').fill('Ada');
  await page.keyboard.press('Enter');
  expect(await sent()).toBe(printing('two'));
  await writeAndSave(other, 'three');
  await expect.poll(sent).toBe(printing('three'));
});

test('a program that is deleted in one window and edited in another comes back whole', async ({
  workspace,
  page,
  context,
}) => {
  const code = `const tile = new Image();
tile.onload = () => canvas.getContext('2d').drawImage(tile, 0, 0);
tile.src = 'tile.png';`;
  await workspace.open('playground/');
  await drop(workspace, { 'tiles.js': code, 'tile.png': await square('red') });
  await expectPixel(workspace, 4, 4, RED);
  const other = new WorkspacePage(await context.newPage());
  await other.open('playground/');
  await programs(other.page);
  await other.button('Delete tiles').click();
  await other.button('Delete for good').click();
  await expect(other.button('Delete for good')).toBeHidden();
  await expect.soft(news(workspace)).toContainText('deleted in another window');

  await workspace.run(`${code}\n${printing('edited')}`);
  await expect(workspace.console).toContainText('edited');
  await expect(news(workspace)).not.toContainText('deleted');
  await page.reload();
  await expect(workspace.console).toContainText('edited');
  await expectPixel(workspace, 4, 4, RED);
  await expect(other.button('Delete tiles')).toBeVisible();
});

test('a double click on Keep in my playground keeps one program', async ({ workspace, page }) => {
  const files = [{ name: 'main.js', text: printing('shared') }];
  await workspace.open(linkTo('', 'program', await pack('program', { seed: 1, files })));
  await workspace.button('Keep in my playground').evaluate((keep: HTMLElement) => {
    keep.click();
    keep.click();
  });
  await page.waitForURL('**/playground/');
  await programs(page);
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(1);
});

test('a teacher’s windows show each other’s assignments and comments', async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await tab.goto('teach/#lesson=canvas');
  await page.getByLabel('Title', { exact: true }).fill('Week one');
  await button(page, 'Make the link').click();
  await expect(other.locator('.assignment-list')).toContainText('Week one');

  const link = await handInLink(assignmentOfOneStep(), 'Ada', RIGHT);
  for (const tab of [page, other]) {
    await tab.goto(link);
    await expect(rowOf(tab, 'Ada')).toContainText('Passed');
    await rowOf(tab, 'Ada').getByRole('button').click();
  }
  await page.getByLabel('Comment on this step').fill('Neat');
  await expect(other.getByLabel('Comment on this step')).toHaveValue('Neat');
});
