const canvas = document.querySelector('canvas');
const ctx = canvas.getContext('2d');

const colours = ['#ffc857', '#ff6b57', '#5fe0b7', '#6cb8ff'];
let time = 0;

function step() {
  time += 0.01;

  ctx.fillStyle = '#101b2d';
  ctx.fillRect(0, 0, 400, 400);

  for (let i = 0; i < 80; i++) {
    const angle = time * (1 + i / 40) + i * 2.4;
    const x = 200 + Math.cos(angle) * i * 2.2;
    const y = 200 + Math.sin(angle) * i * 2.2;
    ctx.fillStyle = colours[i % colours.length];
    ctx.beginPath();
    ctx.arc(x, y, 2 + i / 16, 0, Math.PI * 2);
    ctx.fill();
  }
}

setInterval(step, 1000 / 60);
