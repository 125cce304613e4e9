import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { linkIn } from './support/classroom';
import { pointOn } from './support/import';
import {
  BARS,
  blurIn,
  fingerOn,
  newPhone,
  ON_ITS_SIDE,
  playing,
  playLink,
  UPRIGHT,
} from './support/play';
import { expect, test } from './support/workspace-page';

const GAME = readFileSync('test-support/fixtures/own-game.txt', 'utf8');
const CONTEXT = "const ctx = document.querySelector('canvas').getContext('2d');\n";

/** Runs in each frame before the sandbox does, and notes the sounds that the browser really plays. */
function listenToSpeakers() {
  const { play } = HTMLMediaElement.prototype;
  const heard = new Set();
  Object.defineProperty(window, 'heard', { value: heard });
  HTMLMediaElement.prototype.play = function () {
    return play.call(this).then(() => void heard.add(this.src.split('/').at(-1)));
  };
}

test('a game of one’s own goes as a short link, and is played to its end on a phone', async ({
  workspace,
  page,
  browser,
}) => {
  await workspace.open('playground/');
  await workspace.run(GAME);
  await workspace.button('Share').click();
  await expect(page.getByRole('radio').first()).toHaveAccessibleName(/^To play/);
  await expect(page.getByLabel('Title')).toHaveValue('My first program');
  await page.getByLabel('Title').fill('Rock <b>Dodger</b>');
  const link = await linkIn(page);
  expect(link).toContain('/play/#');
  expect(link.length).toBeLessThan(2000);
  await expect(page.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
  await page.close();

  const phone = await newPhone(browser);
  await phone.page.addInitScript(listenToSpeakers);
  await phone.page.goto(link);
  await expect(phone.page.getByRole('heading')).toHaveText('Rock <b>Dodger</b>');
  await playing(phone);
  expect(await phone.inProgram('[shipPicture.naturalWidth, best]')).toEqual([96, 0]);

  await phone.page.touchscreen.tap(...(await pointOn(phone, 200, 350)));
  const finger = await fingerOn(phone.page);
  const { x, y, width } = await phone.frame.boundingBox();
  const at = (across): [number, number] => [x + (across * width) / 400, y + width * 0.9];
  await finger('touchStart', at(200));
  // It chases a gem until it has one, and then the rocks.
  const chase = async () => {
    const next = 'things.find((thing) => thing.y < 370 && thing.isGem === (score === 0))?.x';
    const [across, isOver] = await phone.inProgram(`[${next}, lives === 0]`);
    if (across) await finger('touchMove', at(across));
    return isOver;
  };
  await expect.poll(chase, { intervals: [50], timeout: 60_000 }).toBe(true);
  await finger('touchEnd');
  const score = await phone.inProgram('score');
  expect(score).toBeGreaterThan(0);
  await expect.poll(() => phone.inProgram('[...heard].sort()')).toEqual(['boom.wav', 'coin.wav']);

  await phone.button('Play again').tap();
  await expect.poll(() => phone.inProgram('[lives, best]')).toEqual([3, score]);
  await phone.page.goto('./');
  await phone.page.goto(await playLink(GAME, 'Sent on under another name'));
  await playing(phone);
  expect(await phone.inProgram('best')).toBe(score);
  await phone.page.context().close();
});

test('on a phone it fills the screen either way up, sharply, and a finger lands where it points', async ({
  browser,
}) => {
  const phone = await newPhone(browser);
  const { page } = phone;
  // As on an iPhone.
  await page.addInitScript(() => delete Element.prototype.requestFullscreen);
  const listens = 'onpointerdown = (event) => { window.at = [event.offsetX, event.clientY]; };';
  await page.goto(await playLink(CONTEXT + BARS + listens));
  await playing(phone);
  const finger = await fingerOn(page);
  for (const size of [UPRIGHT, ON_ITS_SIDE]) {
    await page.setViewportSize(size);
    await expect.poll(async () => Math.round((await phone.frame.boundingBox()).width)).toBe(390);
    await expect(phone.frame).toBeInViewport({ ratio: 0.99 });
    await expect(page.getByRole('link', { name: 'See the code' })).toBeInViewport({ ratio: 1 });
    expect(await blurIn(await phone.frame.screenshot())).toBeLessThan(1.2);

    await phone.inProgram('at = undefined');
    const [x, y] = await pointOn(phone, 300, 100);
    await page.touchscreen.tap(x, y);
    await expect
      .poll(() => phone.inProgram('at'))
      .toEqual([expect.closeTo(300, -0.5), expect.closeTo(100, -0.5)]);
    await finger('touchStart', [x - 100, y], [x - 60, y]);
    for (const by of [20, 50, 90]) await finger('touchMove', [x - 100 - by, y - by], [x + by, y]);
    await finger('touchEnd');
    expect(await page.evaluate(() => [scrollX, scrollY, visualViewport.scale])).toEqual([0, 0, 1]);
  }
  await phone.button('Full screen').tap();
  await expect(page.getByRole('heading')).toBeHidden();
  await phone.button('Leave full screen').tap();
  await expect(page.getByRole('heading')).toBeVisible();
  await page.context().close();
});

const DRAWING = `${CONTEXT}
ctx.scale(9, 9);
ctx.canvas.width = 400;
ctx.fillStyle = 'ivory';
ctx.fillRect(0, 0, 400, 400);
ctx.setTransform(2, 0, 0, 1, 30, 10);
Object.assign(ctx, { fillStyle: 'crimson', shadowColor: 'navy', shadowOffsetX: 40, shadowBlur: 20 });
ctx.fillRect(0, 0, 60, 90);
ctx.resetTransform();
ctx.shadowColor = 'transparent';
ctx.save();
ctx.clip(new Path2D('M220 20h160l-80 200z'));
ctx.fillStyle = ctx.createLinearGradient(0, 0, 0, 200);
ctx.fillStyle.addColorStop(0, 'teal');
ctx.fillStyle.addColorStop(1, 'gold');
ctx.fillRect(0, 0, 400, 400);
ctx.restore();
ctx.filter = 'blur(12px)';
ctx.fillRect(30, 150, 120, 60);
ctx.filter = 'none';
ctx.font = '80px serif';
ctx.fillText('Crisp', 20, 340);
ctx.clearRect(300, 300, 60, 60);
ctx.canvas.style.background = 'green';
var seen = [ctx.canvas.width, devicePixelRatio, ctx.getTransform().a, ctx.canvas.toDataURL()];`;

test('a sharpened canvas shows what the program drew, and the program sees no change', async ({
  workspace,
  page,
}) => {
  const link = await playLink(DRAWING);
  await page.goto(link.replace('play/', 'shared/'));
  await workspace.started();
  const seen = await workspace.inProgram('seen');
  await page.goto(link);
  await playing(workspace);
  expect(await workspace.inProgram('seen')).toEqual(seen);
  const cover = workspace.frame.contentFrame().locator('fledge-canvas');
  await expect(cover).toBeAttached();

  const small = (picture) =>
    sharp(picture).flatten({ background: 'green' }).resize(25, 25).removeAlpha().raw().toBuffer();
  const shown = await small(await workspace.frame.screenshot());
  const drawn = await small(Buffer.from(seen[3].split(',')[1], 'base64'));
  expect(Math.max(...[...shown].map((level, at) => Math.abs(level - drawn[at])))).toBeLessThan(24);

  // The copy gives way to whatever it would hide or miss.
  await workspace.inProgram(
    `document.body.insertAdjacentHTML('afterbegin', '<p style="position:absolute">Score</p>')`,
  );
  await expect(cover).not.toBeAttached();
  await workspace.inProgram("document.querySelector('p').remove()");
  await expect(cover).toBeAttached();
  await workspace.inProgram('ctx.putImageData(new ImageData(9, 9), 0, 0)');
  await expect(cover).not.toBeAttached();
});

test('the keys are the program’s with no click, each play is new, and no editor is fetched', async ({
  workspace,
  page,
}) => {
  const code = `var luck = Math.random(), keys = '', plays = ++localStorage.plays || 1;
    localStorage.plays = plays;
    onkeydown = (event) => { keys += event.key; };`;
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.setViewportSize({ width: 1400, height: 1000 });
  await page.goto(await playLink(code, 'Keys'));
  await expect(page).toHaveTitle('Keys · Fledge');
  const press = async (key, all) => {
    await playing(workspace);
    await page.keyboard.press(key);
    await expect.poll(() => workspace.inProgram('keys')).toBe(all);
  };
  await press('a', 'a');
  expect((await workspace.frame.boundingBox()).height).toBeGreaterThan(940);
  await page.mouse.click(5, 500);
  await press('b', 'ab');
  await workspace.button('Pause').click();
  await workspace.button('Let’s play').click();
  await press('c', 'abc');
  await workspace.button('Full screen').click();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
  await press('d', 'abcd');
  await page.evaluate(() => document.exitFullscreen());

  const lucks = [await workspace.inProgram('luck')];
  await workspace.button('Play again').click();
  await press('e', 'e');
  lucks.push(await workspace.inProgram('luck'));
  const hasFetchedEditor = () => fetched.some((url) => /editor|esbuild|sandbox-tools/i.test(url));
  expect(hasFetchedEditor()).toBe(false);

  await page.getByRole('link', { name: 'See the code' }).click();
  await expect(workspace.editor).toContainText('var luck');
  expect(hasFetchedEditor()).toBe(true);
  await expect(page.getByRole('heading', { name: 'Keys' })).toBeVisible();
  await page.goBack();
  await press('f', 'f');
  lucks.push(await workspace.inProgram('luck'));
  expect(new Set(lucks).size).toBe(3);
  expect(await workspace.inProgram('plays')).toBe(3);

  await page.goto(await playLink(`${code} // Another game`, 'Other'));
  await expect(page).toHaveTitle('Other · Fledge');
  await playing(workspace);
  expect(await workspace.inProgram('plays')).toBe(1);
});

test('a mistake, a failed download and a cut link are told plainly', async ({
  workspace,
  page,
}) => {
  await page.route(/sandbox-extras/, (route) => route.abort());
  const link = await playLink('localStorage.best = 1;\nonkeydown = () => jumpp();');
  await page.goto(link);
  await expect(page.getByRole('alert')).toContainText('Check your connection');
  await page.unrouteAll();
  await workspace.button('Try again').click();
  await playing(workspace);
  await page.keyboard.press('Space');
  await expect(page.getByRole('alert')).toContainText(/mistake on line 2\..*jumpp is not defined/);

  await page.goto(`ja/${link.slice(0, -9)}`);
  await expect(page.getByRole('heading')).toHaveText('リンクが途中で切れています');
  await expect(page.getByRole('banner')).toBeVisible();
});
