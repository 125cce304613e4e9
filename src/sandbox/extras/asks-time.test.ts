import { expect, test } from 'vitest';
import { asksTime } from './asks-time';

test.each([
  ['osc.stop(audio.currentTime + Math.min(length, 1));', false],
  ['const now = audio.currentTime;\ngain.setValueAtTime(1, now);\nosc.stop(now + 0.1);', false],
  ['music.currentTime = 0;', false],
  ['x = audio.currentTime * 100;', true],
  ['const now = audio.currentTime;\nosc.start(now);\nif (now > next) beat++;', true],
  ['osc.start(0); draw(audio.currentTime);', true],
])('%j: %s', (code, asks) => {
  expect(asksTime(code)).toBe(asks);
});
