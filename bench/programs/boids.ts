// The benchmark's flock: every boid looks at every other. It runs unchanged in Fledge, in the peer
// and in a bare page, and tells the top window of its first frame.
const COUNT = 20;

interface Boid {
  x: number;
  y: number;
  vx: number;
  vy: number;
}

const ctx = document.querySelector('canvas')?.getContext('2d') as CanvasRenderingContext2D;
const boids: Boid[] = Array.from({ length: COUNT }, () => ({
  x: Math.random() * 400,
  y: Math.random() * 400,
  vx: Math.random() * 4 - 2,
  vy: Math.random() * 4 - 2,
}));

function steer(boid: Boid): void {
  let pullX = 0;
  let pullY = 0;
  let neighbours = 0;
  for (const other of boids) {
    const dx = other.x - boid.x;
    const dy = other.y - boid.y;
    const squared = dx * dx + dy * dy;
    if (other === boid || squared > 3600) continue;
    neighbours++;
    pullX += (other.vx - boid.vx) / 8 + dx / 100;
    pullY += (other.vy - boid.vy) / 8 + dy / 100;
    if (squared < 400) {
      boid.vx -= dx * 0.05;
      boid.vy -= dy * 0.05;
    }
  }
  boid.vx += pullX / (neighbours || 1);
  boid.vy += pullY / (neighbours || 1);
  const speed = Math.hypot(boid.vx, boid.vy) || 1;
  boid.vx *= 3 / speed;
  boid.vy *= 3 / speed;
}

let played = 0;

function step(): void {
  ctx.clearRect(0, 0, 400, 400);
  for (const boid of boids) {
    steer(boid);
    boid.x = (boid.x + boid.vx + 400) % 400;
    boid.y = (boid.y + boid.vy + 400) % 400;
    ctx.beginPath();
    ctx.arc(boid.x, boid.y, 3, 0, Math.PI * 2);
    ctx.fill();
  }
  if (played === 0) top?.postMessage('first frame', '*');
  Object.assign(window, { framesPlayed: ++played });
  requestAnimationFrame(step);
}

requestAnimationFrame(step);
