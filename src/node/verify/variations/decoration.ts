/** Goes at the end of the main file. */
export const END_OF_SET_UP = '\n;globalThis.decorateSetUp();\n';

/**
 * A script to run before a program. It adds to each of the program's pictures what a learner
 * would write at the end of the function that draws it.
 */
export const decorationScript = (kinds: readonly string[]): string => `{
  const has = (kind) => ${JSON.stringify(kinds)}.includes(kind);
  const context = CanvasRenderingContext2D.prototype;
  const { arc, fill, beginPath, clearRect, fillRect, fillText } = context;
  let drawnOn, hasBackground, isAnimated;
  let [circles, filled] = [[], []];

  const inPagePixels = (ctx, paint) => {
    const density = ctx.canvas.width / (parseFloat(ctx.canvas.style.width) || ctx.canvas.width);
    ctx.save();
    ctx.setTransform(density, 0, 0, density, 0, 0);
    ctx.globalAlpha = 1;
    paint();
    ctx.restore();
  };
  const paintBackground = (ctx) => {
    hasBackground = true;
    if (!has('background')) return;
    inPagePixels(ctx, () => {
      ctx.fillStyle = '#fdf8ee';
      fillRect.call(ctx, 0, 0, ctx.canvas.width, ctx.canvas.height);
    });
  };
  const dot = (ctx, x, y, radius, colour) => {
    ctx.fillStyle = colour;
    beginPath.call(ctx);
    arc.call(ctx, x, y, radius, 0, Math.PI * 2);
    fill.call(ctx);
  };
  const decorate = () => {
    const ctx = drawnOn;
    if (!ctx) return;
    inPagePixels(ctx, () => {
      ctx.fillStyle = '#b08d57';
      ctx.font = '12px serif';
      if (has('text')) fillText.call(ctx, 'made by me', 8, 392);
      if (!has('circles')) return;
      dot(ctx, 31, 29, 7.5, '#c9b8e8');
      dot(ctx, 368, 41, 3.5, '#e8c9b8');
      for (const [matrix, x, y, radius] of filled.slice(0, 200)) {
        ctx.setTransform(matrix);
        dot(ctx, x + radius / 3, y - radius / 4, radius / 5, '#8a7f72');
      }
    });
  };

  const before = (name, work) => {
    const original = context[name];
    context[name] = function (...args) {
      if (this.canvas.isConnected) work(this, ...args);
      return original.apply(this, args);
    };
  };
  const coversAll = ({ canvas }, x, y, width) =>
    x <= 0 && y <= 0 && width >= (parseFloat(canvas.style.width) || canvas.width);
  for (const name of ['fill', 'stroke', 'fillRect', 'strokeRect', 'fillText', 'drawImage']) {
    before(name, (ctx) => {
      if (!hasBackground) paintBackground(ctx);
      drawnOn = ctx;
    });
  }
  before('beginPath', () => (circles = []));
  before('arc', (ctx, x, y, radius, from, to) => {
    if (radius >= 5 && Math.abs(to - from) > 6) circles.push([ctx.getTransform(), x, y, radius]);
  });
  before('fill', () => filled.push(...circles.splice(0)));
  before('fillRect', (ctx, ...area) => coversAll(ctx, ...area) && (filled = []));
  context.clearRect = function (...area) {
    clearRect.apply(this, area);
    if (!coversAll(this, ...area)) return;
    filled = [];
    paintBackground(this);
  };

  for (const name of ['setInterval', 'requestAnimationFrame']) {
    const original = window[name];
    window[name] = (callback, ...rest) => {
      isAnimated = true;
      const decorated = (...args) => {
        [drawnOn, filled] = [undefined, []];
        callback(...args);
        decorate();
      };
      return original(decorated, ...rest);
    };
  }
  if (has('log')) console.log('my program');
  globalThis.decorateSetUp = () => {
    if (!isAnimated) drawnOn ??= document.querySelector('canvas')?.getContext('2d');
    decorate();
    if (has('log')) console.log('that is all');
  };
}
`;
