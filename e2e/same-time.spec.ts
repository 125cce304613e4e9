import { BarePage } from './support/differential/venues';
import { driveChromium } from './support/engines/chromium';
import { expect, test } from './support/time';

const COUNTS = 'var n = 0;\nvar entries = [];\n';
const BOX = `const box = document.body.appendChild(document.createElement('div'));
box.style.cssText = 'position:absolute;top:0;left:0;width:20px;height:20px;background:red';\n`;
const PICTURE = `const picture = new Image();
picture.src = Object.assign(document.createElement('canvas'), { width: 7 }).toDataURL();\n`;

/** Each sets `done`. What it logs does not depend on how fast the computer is. */
const AS_WHEN_BARE = {
  'promise callbacks run between timers': `
for (const name of ['a', 'b']) {
  setTimeout(async () => {
    entries.push(name);
    for (let i = 0; i < 5; i++) await null;
    entries.push(name + ' goes on');
  }, 5);
  setTimeout(() => requestAnimationFrame(() => {
    entries.push('frame ' + name);
    Promise.resolve().then(() => entries.push('after frame ' + name));
  }), 60);
}
clearInterval(String(setInterval(() => entries.push('cleared'), 10)));
setTimeout(() => requestAnimationFrame(() => { done = true; }), 200);`,

  'CSS animations and transitions tell how they go': `${BOX}
document.head.appendChild(document.createElement('style')).append('@keyframes grow { to { width: 60px } }');
for (const name of ['run', 'start', 'end', 'cancel']) {
  for (const kind of ['animation', 'transition']) {
    addEventListener(kind + name, (e) => entries.push([e.type, e.animationName ?? e.propertyName,
      name === 'end' && [e.elapsedTime.toFixed(2), box.offsetWidth, box.offsetLeft]]));
  }
}
box.style.animation = 'grow 80ms 30ms 2 forwards';
box.onanimationend = () => Object.assign(box.style, { transition: 'left 120ms', left: '90px' });
box.ontransitionend = () => { done = true; };`,

  'the end of a transition starts an animation': `${BOX}
document.head.appendChild(document.createElement('style')).append('@keyframes grow { to { width: 60px } }');
for (const type of ['transitionstart', 'transitionend', 'animationstart', 'animationend'])
  box.addEventListener(type, () => entries.push(type));
box.offsetWidth;
Object.assign(box.style, { transition: 'left 50ms', left: '90px' });
box.ontransitionend = () => { box.style.animation = 'grow 50ms'; };
box.onanimationend = () => { done = true; };`,

  'forms are checked, sent and reset': `
document.body.insertAdjacentHTML('beforeend', '<form id="f"><input id="field" required><button id="send"></button>' +
  '<button id="undo" type="reset"></button></form><details id="fold"><summary id="top2"></summary></details>');
f.onsubmit = (event) => { event.preventDefault(); entries.push('sent ' + field.value); };
for (const value of ['', 'Ada']) { field.value = value; send.click(); }
send.onclick = (event) => event.stopPropagation();
send.click();
undo.onclick = (event) => event.stopPropagation();
undo.click();
top2.click();
entries.push(field.value, fold.open, document.createElement('form').method);
done = true;`,

  '`animate()` plays, reverses, pauses and is cancelled': `${BOX}
(async () => {
  const note = (what) => entries.push([what, slide.playState, slide.playbackRate, box.offsetLeft]);
  const slide = box.animate({ left: ['10px', '50px'] }, { duration: 90, fill: 'both' });
  note('made');
  await slide.finished;
  note('finished');
  slide.reverse();
  await slide.finished;
  note('reversed');
  slide.playbackRate = 2;
  slide.play();
  slide.pause();
  slide.currentTime = 45;
  await new Promise((later) => setTimeout(later, 100));
  note('paused');
  slide.play();
  await new Promise((finish) => { slide.onfinish = finish; });
  note('played on');
  slide.cancel();
  note('cancelled');
  done = true;
})();`,

  'pictures decode, and fail to': `${PICTURE}
const broken = Object.assign(new Image(), { src: 'data:image/png,none' });
picture.decode().then(() => entries.push(picture.width))
  .then(() => broken.decode()).catch((error) => entries.push(error.name))
  .then(() => canvas.toBlob((blob) => { entries.push(blob.type, blob.size > 99); done = true; }));`,
};

for (const [name, body] of Object.entries(AS_WHEN_BARE)) {
  test(`as in a bare page, ${name}`, async ({ page, workspace, time }) => {
    const code = `${COUNTS}var done = false;${body}`;
    const bare = await BarePage.with(
      await driveChromium(page),
      { 'script.js': code },
      async (it) => {
        await it.finds('done').toBe(true);
        return it.read<unknown[]>('entries');
      },
    );
    expect(bare.length).toBeGreaterThan(3);
    await workspace.open('playground/');
    await workspace.run(code);
    await expect.poll(() => time.read('done')).toBe(true);
    expect(await time.read('entries')).toEqual(bare);
  });
}

const READS_EVERYTHING = `${COUNTS}${BOX}${PICTURE}
canvas.width = 700;
canvas.getContext('2d');
document.head.appendChild(document.createElement('style')).append('@keyframes spin { to { rotate: 1turn } }');
box.style.cssText += ';animation: spin 3s linear infinite; transition: top 2s';
box.animate({ left: ['0px', '300px'] }, { duration: 5000, iterations: Infinity });
const happened = [];
const stamp = (what) => happened.push([what, n, performance.now()]);
(async () => {
  await picture.decode();
  stamp('decoded');
  for (;;) {
    await new Promise((later) => setTimeout(later, 20));
    stamp('slept');
  }
})();
requestIdleCallback(function idle() { stamp('idle'); requestIdleCallback(idle); });
addEventListener('pointerdown', (event) => stamp(event.timeStamp));
const clock = new Intl.DateTimeFormat('en', { second: 'numeric', fractionalSecondDigits: 3 });
requestAnimationFrame(function frame() {
  if (n === 3) box.style.top = '200px';
  if (n === 5) canvas.toBlob(() => stamp('blob'));
  const { left, top, rotate } = getComputedStyle(box);
  entries[n++] = { left, top, rotate, happened: happened.splice(0), time: clock.format(), now: Date.now(),
    chance: [...crypto.getRandomValues(new Uint8Array(3)), crypto.randomUUID()],
    widths: [document.body.clientWidth, document.documentElement.clientWidth] };
  requestAnimationFrame(frame);
});`;

test('all that goes by time or chance is the same after a rewind and after an edit', async ({
  workspace,
  time,
}) => {
  await workspace.open('playground/');
  await expect(time.slider).toBeVisible();
  await workspace.run(READS_EVERYTHING);
  await workspace.frame.click();
  await time.playPast(Math.max(60, await time.read('n')) + 5);
  await expect.poll(async () => (await time.frame()) - (await time.read('n'))).toBe(0);
  const straight = await time.read('entries');
  const at60 = straight[60];
  expect([at60.left, at60.rotate, at60.widths[0]]).toEqual(['61px', '122deg', 700]);
  expect(Number.parseFloat(at60.top)).toBeGreaterThan(100);
  const slept = straight.flatMap(({ happened }) => happened.filter(([what]) => what === 'slept'));
  expect(slept.slice(0, 3).map(([, , ms]) => ms)).toEqual([20, 40, 60]);

  const last = straight.length - 1;
  await time.goTo(last);
  expect(await time.read('entries')).toEqual(straight.slice(0, last));
  await workspace.replace('var n = 0;', 'var n = 0, isEdited = true;');
  await expect.poll(() => time.read('isEdited')).toBe(true);
  expect(await time.read('entries')).toEqual(straight.slice(0, last));
});

test('Pause holds a CSS animation, and Step moves it on a frame', async ({ workspace, time }) => {
  await workspace.open('playground/');
  await expect(time.slider).toBeVisible();
  await workspace.run(`${BOX}box.animate({ left: ['0px', '60000px'] }, 1000000);`);
  await time.playPast(10);
  await time.goTo(5, '');
  await workspace.button('Step').click();
  await expect.poll(() => time.read('box.offsetLeft')).toBe(6);
  await expect.poll(() => time.frame()).toBe(6);
});

test('time passes between two clicks for a program that only answers clicks', async ({
  workspace,
  page,
  time,
}) => {
  await workspace.open('playground/');
  await workspace.run(`${COUNTS}onpointerdown = () => entries.push(Date.now());`);
  await workspace.frame.hover();
  for (const count of [1, 2]) {
    await page.mouse.down();
    await page.mouse.up();
    await expect.poll(() => time.read('entries.length')).toBe(count);
    // The time itself is what is tested, and it can only be longer than this.
    await page.waitForTimeout(count === 1 ? 1500 : 0);
  }
  const [first, second] = await time.read('entries');
  expect(second - first).toBeGreaterThan(500);
});

test('a program that reads what no replay could give it says so', async ({
  workspace,
  page,
  time,
}) => {
  await workspace.open('playground/');
  await expect(time.slider).toBeVisible();
  await workspace.run(`${COUNTS}const sound = new AudioContext();
setInterval(() => entries.push(sound.currentTime), 50);`);
  await expect(page.locator('.output-pane')).toContainText('AudioContext.currentTime');
});

test('a transition that `:hover` may start makes no frames, and any other does', async ({
  workspace,
  time,
}) => {
  await workspace.open('playground/');
  await expect(time.slider).toBeVisible();
  await workspace.run(`${COUNTS}${BOX}
document.head.appendChild(document.createElement('style')).append('div:hover { height: 9px }');
box.offsetWidth;
box.style.cssText += 'transition: left 100ms, height 500ms; left: 90px; height: 90px';`);
  await expect.poll(() => time.read('box.offsetHeight')).toBe(90);
  await expect.poll(() => time.frame()).toBe(6);
});
