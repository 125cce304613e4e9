import { expect, test } from 'vitest';
import { Compiler } from '../../compiler/worker/compile';
import { Reading } from './reading';

test.each([
  ['function setup() { createCanvas(9, 9); }', 'sketch'],
  ['function draw() { circle(mouseX, mouseY, 9); }', 'sketch'],
  ['window.draw = () => background(0);', 'sketch'],
  ['const draw = () => point(1, 2);', 'sketch'],
  ['new p5((p) => { p.draw = () => p.background(0); });', 'library'],
  ["import p5 from 'p5';", 'library'],
  ['<script defer src="https://cdn.invalid/p5@1/lib/p5.js"></script>', 'library'],
  ['function draw() { ctx.fill(); }', undefined],
  ['function draw() { text = 1; }', undefined],
  ['function draw() { background(); } function background() {}', undefined],
  ['function draw(text) { for (const line of text) console.log(line); }', undefined],
])('advice and the compiler agree that %s uses p5 as: %s', async (text, mode) => {
  const files = [{ name: 'main.js', text }];
  const { program } = await new Compiler().compile(files);
  expect([new Reading(files).p5Mode, program.usesP5]).toEqual([mode, mode !== undefined]);
});

test('a sketch that does not parse is still a sketch to advice', () => {
  const files = [{ name: 'main.js', text: 'function draw() {\n  circle(1, 2,' }];
  expect(new Reading(files).p5Mode).toBe('sketch');
});
