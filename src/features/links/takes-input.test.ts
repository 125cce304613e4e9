import { expect, test } from 'vitest';
import { takesInput } from './takes-input';

test.each([
  ["canvas.addEventListener('pointerdown', flap);", true],
  ['document.onkeydown = steer;', true],
  ['<button onclick="roll()">Roll</button>', true],
  ['function draw() { circle(mouseX, mouseY, 9); }', true],
  ["const name = prompt('Who?');", true],
  ['setInterval(step, 1000 / 60);', false],
  ["// Later: listen for 'keydown'\nconst change = 2;", false],
  ["addEventListener('load', start);", false],
])('%s: %s', (text, expected) => {
  expect(takesInput([{ name: 'main.js', text }])).toBe(expected);
});
