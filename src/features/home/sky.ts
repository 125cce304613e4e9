import { Pacer } from '../../core/pacer';
import { siteText } from '../../i18n/site';
import { Flock } from './flock';

/** Frames played before the first is shown, so that the page opens on a flock and not on a scatter. */
const WARM_UP_FRAMES = 150;

/** Flies the home page's flock while it is in view and not paused. */
export function startSky(canvas: HTMLCanvasElement, pauseButton: HTMLElement): void {
  const ctx = canvas.getContext('2d');
  if (!ctx) return;
  const flock = new Flock(canvas.clientWidth, canvas.clientHeight);
  for (let frame = 0; frame < WARM_UP_FRAMES; frame++) flock.step();

  const pacer = new Pacer();
  let paused = matchMedia('(prefers-reduced-motion: reduce)').matches;
  let inView = true;
  let request = 0;
  const fly = (time: number): void => {
    for (let ticks = pacer.ticksAt(time); ticks > 0; ticks--) flock.step();
    flock.draw(ctx);
    request = requestAnimationFrame(fly);
  };
  const update = (): void => {
    pauseButton.textContent = paused ? siteText().play : siteText().pause;
    cancelAnimationFrame(request);
    if (inView && !paused) request = requestAnimationFrame(fly);
  };

  new ResizeObserver(() => {
    flock.resize(canvas.clientWidth, canvas.clientHeight);
    canvas.width = flock.width * devicePixelRatio;
    canvas.height = flock.height * devicePixelRatio;
    ctx.scale(devicePixelRatio, devicePixelRatio);
    flock.draw(ctx);
  }).observe(canvas);
  new IntersectionObserver((entries) => {
    inView = entries.at(-1)?.isIntersecting ?? true;
    update();
  }).observe(canvas);
  pauseButton.addEventListener('click', () => {
    paused = !paused;
    update();
  });
  canvas.addEventListener('pointermove', ({ offsetX: x, offsetY: y }) => {
    flock.pointer = { x, y };
  });
  canvas.addEventListener('pointerleave', () => {
    flock.pointer = undefined;
  });
}
