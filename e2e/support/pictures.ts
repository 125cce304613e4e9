import sharp from 'sharp';

const paint = (id: string, colour: string, box: string) =>
  `{ const pen = document.getElementById('${id}').getContext('2d'); pen.fillStyle = '${colour}'; pen.fillRect(${box}); }`;

const STRIPES = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"><path d="M0 0h20v40H0z" fill="teal"/></svg>',
)}`;

const page = (css: string, body: string, script: string) =>
  `<!doctype html><html><style>${css}</style><body>${body}<script>${script};console.log('drawn')</script></html>`;

/** Pages, with the part of the frame that their canvases take, and the picture's density. */
export const SCENES = {
  'a black page': {
    html: page(
      'body { background: black }',
      '<canvas id="a" width="300" height="200"></canvas>',
      paint('a', 'white', '50, 50, 100, 80'),
    ),
    area: [8, 8, 300, 200],
  },
  'a dense canvas over see-through colours': {
    html: page(
      'body { margin: 0; background: #00f8 } canvas { width: 200px; background: #f008; border: 5px solid }',
      '<canvas id="a" width="400" height="300"></canvas>',
      paint('a', 'gold', '100, 100, 200, 80'),
    ),
    area: [5, 5, 200, 150],
    density: 2,
  },
  'layers of canvases': {
    html: page(
      `body { margin: 0; background: linear-gradient(navy, orange); height: 400px }
      canvas { position: absolute; left: 20px; top: 20px }
      #a { z-index: 2; opacity: 0.6 }
      #b { background: url("${STRIPES}") }
      #c { left: 260px; width: 120px; image-rendering: pixelated; z-index: -1 }
      #d { left: 100px; top: 150px; transform: rotate(30deg) }`,
      `<canvas id="a" width="200" height="300"></canvas><canvas id="b" width="200" height="100"></canvas>
      <canvas id="c" width="4" height="4"></canvas><canvas id="d" width="100" height="100"></canvas>
      <canvas id="e" style="display: none"></canvas>`,
      [
        paint('a', 'red', '50, 50, 100, 200'),
        paint('b', 'lime', '0, 40, 200, 40'),
        paint('c', 'white', '1, 1, 2, 2'),
        paint('d', 'cyan', '0, 0, 100, 100'),
        paint('e', 'black', '0, 0, 300, 150'),
      ].join(''),
    ),
    area: [20, 20, 360, 300],
  },
  'HTML over a canvas': {
    html: page(
      `:root { --ink: white } body { margin: 0 } body > :not(canvas) { position: absolute; margin: 0 } h1, input, img { left: 0 }
      h1 { top: 0; color: var(--ink); font: bold 4rem sans-serif }
      h1::after { content: ''; display: inline-block; width: 60px; height: 50px; background: red }
      div { top: 100px; width: 80px; height: 80px; background: gold; animation: slide 2s -1s linear paused }
      @keyframes slide { from { left: 0 } to { left: 300px } }
      input { top: 200px; width: 300px; font: bold 50px sans-serif; border: 0 }
      img, svg { top: 300px } svg { left: 200px; opacity: 0.5 }`,
      `<canvas id="a" width="400" height="400"></canvas><h1 @odd="&quot;"><!-- a -- b --></h1><div></div><input>
      <img src="${STRIPES}" width="80" onload="console.log('loaded')"><svg width="90" height="90"><circle cx="45" cy="45" r="45" fill="lime"/></svg>`,
      `${paint('a', 'navy', '0, 0, 400, 400')}
      document.querySelector('h1').append('<88 & 8');
      document.querySelector('svg').append('\\u0001\\ud800');
      document.querySelector('input').value = 'MMMMM'`,
    ),
    area: [0, 0, 400, 400],
  },
};

export const WEBGL = `const gl = document.querySelector('canvas').getContext('webgl');
gl.enable(gl.SCISSOR_TEST);
gl.scissor(0, 200, 200, 200);
gl.clearColor(1, 0, 0, 1);
gl.clear(gl.COLOR_BUFFER_BIT);
console.log('drawn');`;

/** In the site's page: where the frame is, and how it is scaled. */
export const FRAME_PLACE = `(() => {
  const frame = document.querySelector('iframe[title]');
  const { left, top, width } = frame.getBoundingClientRect();
  return { left, top, scale: width / frame.offsetWidth };
})()`;

/** The share of a picture that is plainly unlike its area in a screenshot of the site's page. */
export async function shareUnlike(picture: Buffer, screenshot: Buffer, frame, area: number[]) {
  const [x, y, width, height] = area.map((length) => length * frame.scale);
  const [left, top] = [frame.left + x, frame.top + y].map(Math.round);
  const onScreen = sharp(screenshot).extract({
    left,
    top,
    width: Math.round(width),
    height: Math.round(height),
  });
  // Smaller copies forgive the edges that the stage's scaling blends.
  const [seen, made] = await Promise.all(
    [onScreen, sharp(picture)].map((image) =>
      image.resize(100, 100, { fit: 'fill' }).ensureAlpha().raw().toBuffer(),
    ),
  );
  let unlike = 0;
  for (let at = 0; at < seen.length; at += 4) {
    // On a scaled stage, the outermost pixels are partly what lies beside the area.
    if ([(at / 4) % 100, Math.floor(at / 400)].some((place) => place % 99 === 0)) continue;
    if ([0, 1, 2, 3].some((part) => Math.abs(seen[at + part] - made[at + part]) > 40)) unlike++;
  }
  return unlike / (seen.length / 4);
}
