import type { Files } from '../../core/program';

const CANVAS = `const canvas = document.querySelector('canvas');
const ctx = canvas.getContext('2d');
let x = 0;

function step() {
  x = (x + 2) % 400;
  ctx.fillStyle = '#101b2d';
  ctx.fillRect(0, 0, 400, 400);
  ctx.fillStyle = '#ffc857';
  ctx.fillRect(x, 190, 20, 20);
}

setInterval(step, 1000 / 60);
`;

const SKETCH = `function setup() {
  createCanvas(400, 400);
}

function draw() {
  background('#101b2d');
  fill('#ffc857');
  circle(mouseX, mouseY, 40);
}
`;

/** What a new program can start as. */
export const TEMPLATES = {
  canvas: [{ name: 'main.js', text: CANVAS }],
  p5: [{ name: 'sketch.js', text: SKETCH }],
} satisfies Record<string, Files>;
