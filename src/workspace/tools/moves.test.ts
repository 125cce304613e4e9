import { expect, test } from 'vitest';
import { moves } from './moves';

const program = (code, usesP5 = false) => ({ scripts: [{ name: 'main.js', code }], usesP5 });

test.each([
  ['setInterval(step, 20);', true],
  ['const next = window.requestAnimationFrame;', true],
  ['canvas.onpointermove = paint;', true],
  ["fetchFrom('https://example.com'); setTimeout(step);", true],
  ['let one = 1; ctx.fillRect(0, 0, one, one);', false],
  ['step();\n// Your turn: call setInterval.', false],
])('%s moves: %s', (code, expected) => {
  expect(moves(program(code), true)).toBe(expected);
});

test('a p5 sketch moves if it makes frames', () => {
  expect([true, false].map((hasFrames) => moves(program('', true), hasFrames))).toEqual([
    true,
    false,
  ]);
});
