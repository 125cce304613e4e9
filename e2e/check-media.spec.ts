import { expect, test } from '@playwright/test';
import { precompile } from '../src/node/course/precompile';
import { openHarness } from '../src/node/verify/harness';

const PICTURE = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>')}`;

/** A quarter of a second of silence. */
function silence() {
  const samples = 2000;
  const wav = Buffer.alloc(44 + samples, 128);
  wav.write('RIFF....WAVEfmt ');
  wav.write('data', 36);
  const fields = {
    4: 36 + samples,
    16: 16,
    20: 0x10001,
    24: 8000,
    28: 8000,
    32: 0x80001,
    40: samples,
  };
  for (const [at, value] of Object.entries(fields)) wav.writeUInt32LE(value, Number(at));
  return `data:audio/wav;base64,${wav.toString('base64')}`;
}

/** What the body of an async function gives, as a check of one program. */
async function observe(page, text, body) {
  const program = await precompile([{ name: 'main.js', text }]);
  const assets = { 'my ship.svg': PICTURE, 'ding.wav': silence() };
  const check = `fail('seen', { json: JSON.stringify(await (async () => { ${body} })()) });`;
  const [verdict] = await (await openHarness(page)).check([check], { ...program, assets });
  return verdict.details.json ? JSON.parse(verdict.details.json) : verdict;
}

const drawing = (name) => `const ctx = canvas.getContext('2d');
  const ship = new Image();
  ship.src = '${name}';
  setInterval(() => {
    ctx.fillText('wiped', 9, 9);
    ctx.fillRect(0, 0, 400, 400);
    ctx.drawImage(ship, 0, 0);
    ctx.drawImage(document.createElement('canvas'), 0, 0);
    ctx.fillRect(5, 5, 5, 5);
    ctx.arc(50, 50, 5, 0, 7);
    ctx.fill();
    ctx.fillText('seen', 9, 9);
  }, 1000 / 60);`;

test('an image names its file, and a run can record text alone', async ({ page }) => {
  const body = `const drawn = async (shapes) =>
      (await play({ frames: 1, shapes })).last.shapes.map((each) => each.file ?? each.text ?? each.kind);
    return [await drawn(true), await drawn('text')];`;
  expect(await observe(page, drawing('./my ship.svg'), body)).toEqual([
    ['my ship.svg', '', 'rect', 'circle', 'seen'],
    ['seen'],
  ]);
});

test('drawing a missing picture throws, whatever is recorded', async ({ page }) => {
  const body = `const runs = [true, 'text', false].map((shapes) => play({ frames: 1, shapes, allowErrors: true }));
    return (await Promise.all(runs)).map((run) => run.error?.name);`;
  expect(await observe(page, drawing('no-such.svg'), body)).toEqual(
    Array(3).fill('InvalidStateError'),
  );
});

test('a frame has the sounds that start in it, and not one that is under way', async ({ page }) => {
  const text = `const ding = new Audio('ding.wav');
    let frame = 0;
    setInterval(() => {
      frame++;
      if (frame === 6) ding.currentTime = 0;
      if ([2, 4, 6, 40].includes(frame)) ding.play();
      if (frame === 8) new AudioContext().createOscillator().start();
    }, 1000 / 60);`;
  const body = `const { frames } = await play({ frames: 40 });
    return frames.flatMap(({ number, sounds }) => sounds.map((name) => number + ' ' + name));`;
  expect(await observe(page, text, body)).toEqual([
    '2 ding.wav',
    '6 ding.wav',
    '8 ',
    '40 ding.wav',
  ]);
});

test('a run can begin with what another stored, and says when it reloads', async ({ page }) => {
  const text = `localStorage.setItem('visits', Number(localStorage.getItem('visits')) + 1);
    localStorage.removeItem('old');
    addEventListener('keydown', () => location.reload());`;
  const body = `const first = await play({ storage: { old: 'a', kept: 'b' } });
    const second = await play({ storage: first.storage });
    second.keyDown('Space');
    await second.step();
    return [first, second].map(({ storage, reloaded }) => ({ storage, reloaded }));`;
  expect(await observe(page, text, body)).toEqual([
    { storage: { kept: 'b', visits: '1' }, reloaded: false },
    { storage: { kept: 'b', visits: '2' }, reloaded: true },
  ]);
});
