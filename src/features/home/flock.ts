import type { Point } from '../../core/drawing';

const COLOURS = ['#ffc857', '#ff6b57', '#5fe0b7', '#6cb8ff', '#b79cff', '#f4f1e8'];
const PIXELS_FOR_EACH_BIRD = 2600;
const MOST_BIRDS = 220;
const SIGHT = 62;
const SEPARATION_RADIUS = 22;
const MARGIN = 80;
const POINTER_RADIUS = 110;

interface Bird extends Point {
  vx: number;
  vy: number;
  size: number;
  colour: string;
  wingBeat: number;
}

/** A push away from whichever edge is near. */
function turnBack(position: number, size: number): number {
  return (Math.max(0, MARGIN - position) - Math.max(0, position - size + MARGIN)) * 0.004;
}

/** The boids of chapter 3, drawn toward a roost that drifts, and shy of the pointer. */
export class Flock {
  pointer?: Point;
  private readonly birds: Bird[];
  private frame = 0;

  constructor(
    public width: number,
    public height: number,
  ) {
    const count = Math.min(MOST_BIRDS, (width * height) / PIXELS_FOR_EACH_BIRD);
    this.birds = Array.from({ length: count }, (_, index) => ({
      x: width * (0.4 + 0.6 * Math.random()),
      y: height * Math.random(),
      vx: Math.random() * 4 - 2,
      vy: Math.random() * 4 - 2,
      size: 4.5 + Math.random() * 3.5,
      colour: COLOURS[index % COLOURS.length] ?? '',
      wingBeat: Math.random() * Math.PI * 2,
    }));
  }

  /** The birds keep their places in the sky, so that a paused flock is not left outside it. */
  resize(width: number, height: number): void {
    if (width === 0 || height === 0) return;
    for (const bird of this.birds) {
      bird.x *= width / this.width;
      bird.y *= height / this.height;
    }
    this.width = width;
    this.height = height;
  }

  step(): void {
    this.frame++;
    const isWide = this.width > this.height * 1.5;
    const roost = {
      x: this.width * ((isWide ? 0.7 : 0.5) + 0.12 * Math.sin(this.frame / 170)),
      y: this.height * (isWide ? 0.5 : 0.22),
    };
    for (const bird of this.birds) {
      this.followRules(bird);
      bird.vx += ((roost.x - bird.x) / this.width) * 0.16;
      bird.vy += ((roost.y - bird.y) / this.height) * (isWide ? 0.16 : 0.4);
      bird.vx += turnBack(bird.x, this.width);
      bird.vy += turnBack(bird.y, this.height);
      const { x = Infinity, y = 0 } = this.pointer ?? {};
      if (Math.hypot(bird.x - x, bird.y - y) < POINTER_RADIUS) {
        bird.vx += (bird.x - x) * 0.006;
        bird.vy += (bird.y - y) * 0.006;
      }
      const speed = Math.hypot(bird.vx, bird.vy) || 1;
      const scale = Math.min(Math.max(speed, 1.9), 3.2) / speed;
      bird.vx *= scale;
      bird.vy *= scale;
      bird.x += bird.vx;
      bird.y += bird.vy;
    }
  }

  draw(ctx: CanvasRenderingContext2D): void {
    ctx.clearRect(0, 0, this.width, this.height);
    for (const { x, y, vx, vy, size, colour, wingBeat } of this.birds) {
      const span = size * (0.75 + 0.25 * Math.sin(this.frame / 5 + wingBeat));
      ctx.save();
      ctx.translate(x, y);
      ctx.rotate(Math.atan2(vy, vx));
      ctx.fillStyle = colour;
      ctx.beginPath();
      ctx.moveTo(size, 0);
      ctx.lineTo(-size * 0.8, span);
      ctx.lineTo(-size * 0.25, 0);
      ctx.lineTo(-size * 0.8, -span);
      ctx.fill();
      ctx.restore();
    }
  }

  private followRules(bird: Bird): void {
    const pull = { x: 0, y: 0 };
    let neighbours = 0;
    for (const other of this.birds) {
      const dx = other.x - bird.x;
      const dy = other.y - bird.y;
      const squared = dx * dx + dy * dy;
      if (other === bird || squared > SIGHT ** 2) continue;
      neighbours++;
      pull.x += (other.vx - bird.vx) * 0.045 + dx * 0.0007;
      pull.y += (other.vy - bird.vy) * 0.045 + dy * 0.0007;
      if (squared < SEPARATION_RADIUS ** 2) {
        bird.vx -= dx * 0.006;
        bird.vy -= dy * 0.006;
      }
    }
    bird.vx += pull.x / (neighbours || 1);
    bird.vy += pull.y / (neighbours || 1);
  }
}
