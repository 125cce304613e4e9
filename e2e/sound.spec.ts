import { BarePage } from './support/differential/venues';
import { beepAddress } from './support/differential/wav';
import { driveChromium } from './support/engines/chromium';
import { expect, test } from './support/time';

/** Runs in each frame before the sandbox does, and so sees what the browser is really asked. */
function watchSpeakers() {
  const { get: isPaused } = Object.getOwnPropertyDescriptor(HTMLMediaElement.prototype, 'paused');
  const { get: stateOf } = Object.getOwnPropertyDescriptor(BaseAudioContext.prototype, 'state');
  const { play, pause } = HTMLMediaElement.prototype;
  const starting = new Set();
  const { disconnect } = AudioNode.prototype;
  const speakers = {
    played: [],
    silenced: 0,
    isOn: (it) => (it instanceof Audio ? !isPaused.call(it) : stateOf.call(it) === 'running'),
  };
  HTMLMediaElement.prototype.play = function () {
    starting.add(this);
    queueMicrotask(() => starting.delete(this) && speakers.played.push(this.title));
    return play.call(this);
  };
  // One that is stopped at once makes no sound.
  HTMLMediaElement.prototype.pause = function () {
    starting.delete(this);
    pause.call(this);
  };
  AudioNode.prototype.disconnect = function () {
    speakers.silenced++;
    disconnect.call(this);
  };
  Object.defineProperty(window, 'speakers', { value: speakers });
}

const NOISY = `var n = 0;
const music = Object.assign(new Audio('${beepAddress(1)}'), { loop: true, title: 'music' });
const pop = Object.assign(new Audio('${beepAddress(0.1)}'), { title: 'pop' });
const context = new AudioContext();
music.play();
setInterval(() => {
  if (++n !== 10) return;
  pop.play();
  const click = new AudioBufferSourceNode(context, { buffer: context.createBuffer(1, 800, 8000) });
  click.connect(context.destination);
  click.start();
}, 1000 / 60);`;
const SOUNDING = '[music, context].map(speakers.isOn)';

test('sound stops with Pause, and a replay makes none', async ({ workspace, page, time }) => {
  await page.addInitScript(watchSpeakers);
  await workspace.open('playground/');
  await expect(time.slider).toBeVisible();
  await workspace.run(NOISY);
  await workspace.frame.click();
  await expect.poll(() => time.read(SOUNDING)).toEqual([true, true]);
  await time.playPast(45);
  await expect.poll(() => time.read(SOUNDING)).toEqual([false, false]);
  expect(await time.read('speakers.played')).toContain('pop');

  await time.goTo(40);
  expect(await time.read('speakers.played')).toEqual([]);
  expect(await time.read('[music.paused, music.currentTime.toFixed(2), pop.ended]')).toEqual([
    false,
    '0.67',
    true,
  ]);
  await workspace.button('Play').click();
  await expect.poll(() => time.read(SOUNDING)).toEqual([true, true]);
  expect(await time.read('[...new Set(speakers.played), speakers.silenced]')).toEqual(['music', 1]);
});

test('a sound tells how it goes as it does in a bare page', async ({ page, workspace, time }) => {
  const code = `var entries = [];
var isReady = false;
const beep = new Audio('${beepAddress(0.3)}');
for (const type of ['canplaythrough', 'play', 'playing', 'pause', 'ended'])
  beep.addEventListener(type, () => entries.push([type, beep.paused, beep.ended, beep.ended && beep.currentTime]));
beep.oncanplaythrough = () => { isReady = true; };
onclick = () => beep.play();`;
  const bare = await BarePage.with(await driveChromium(page), { 'script.js': code }, async (it) => {
    await it.finds('isReady').toBe(true);
    await page.mouse.click(50, 50);
    await it.finds('entries.length').toBe(5);
    return it.read('entries');
  });
  await workspace.open('playground/');
  await workspace.run(code);
  await expect.poll(() => time.read('isReady')).toBe(true);
  await workspace.frame.click();
  await expect.poll(() => time.read('entries')).toEqual(bare);
});
