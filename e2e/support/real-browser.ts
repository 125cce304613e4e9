// What advice believes of browsers, held against a real one in a bare page.
import { expect } from '@playwright/test';
import { build } from 'esbuild';
import type { Driver } from './engines/driver';

const ENTRY = `export { explain } from './explain';
export { judgeColour } from './colours';
export { COLOUR_NAMES, SYSTEM_COLOURS } from './colour-names';
export { LARGEST_SQUARE, LONGEST_SIDE } from './canvas-size';`;

/** Declares each of the window's names in every way, each way in a fresh frame. */
const WINDOW_NAMES = `({ explain }) => {
  const owned = new Set();
  for (let each = window; each; each = Object.getPrototypeOf(each))
    for (const name of Object.getOwnPropertyNames(each)) owned.add(name);
  // No class may be called \`eval\` anywhere.
  const names = [...owned].filter((name) => /^(?!__proto__$|eval$)[a-z_$][\\w$]*$/i.test(name));
  const ways = [
    ['let @ = 5', '@ === 5'],
    ['class @ { static mine = 1 }', '@.mine'],
    ['function @() { return 7 }', '@() === 7'],
    ['var @ = 5', '@ === 5'],
    ['var @ = "Ada"', '@ === "Ada"'],
    ['var @ = { mine: 1 }', '@.mine'],
  ];
  const disagreements = ways.flatMap(([declaration, test]) => {
    const frame = document.body.appendChild(document.createElement('iframe'));
    const { contentDocument: page, contentWindow: view } = frame;
    view.addEventListener('error', (event) => event.preventDefault());
    return names.flatMap((name) => {
      const text = declaration.replace('@', name);
      const script = page.createElement('script');
      script.textContent = text + '; $holds = ' + test.replace('@', name);
      view.$holds = false;
      // That one would leave the page.
      if (!text.startsWith('var location ')) page.head.append(script);
      const [advice] = explain([{ name: 'main.js', text }], []);
      return Boolean(view.$holds) === (advice?.place.line !== 1) ? [] : [text];
    });
  });
  return { count: names.length, disagreements };
}`;

/** Each name, with each of its letters left out in turn, and the other ways to write a colour. */
const COLOURS = `({ judgeColour, COLOUR_NAMES, SYSTEM_COLOURS }) => {
  const context = document.createElement('canvas').getContext('2d');
  const isTaken = (colour) => {
    context.fillStyle = '#fedcba';
    context.fillStyle = colour;
    return context.fillStyle !== '#fedcba';
  };
  const slips = COLOUR_NAMES.flatMap((name) => [...name].map((_, i) => name.slice(0, i) + name.slice(i + 1)));
  const codes = [...'123456789'].map((length) => '#' + 'a'.repeat(length));
  const others = [' Red ', 'ｒｅｄ', 'rgb (1, 2, 3)', 'rgb(1，2，3)', 'light blue', 'aabbcc', '#ggg'];
  return [
    ...[...COLOUR_NAMES, ...slips, ...codes, ...others].filter((colour) => {
      const verdict = judgeColour(colour);
      return isTaken(colour) === Boolean(verdict) || (verdict?.meant && !isTaken(verdict.meant));
    }),
    ...SYSTEM_COLOURS.filter(judgeColour),
  ];
}`;

const CANVASES = `({ LARGEST_SQUARE: square, LONGEST_SIDE: side }) =>
  [[side, 1], [side + 1, 1], [square, square + 1]].map(([width, height]) => {
    try {
      const context = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
      context.fillRect(0, 0, 1, 1);
      return context.getImageData(0, 0, 1, 1).data[3] > 0;
    } catch {
      return false;
    }
  })`;

/** Gives whether the browser draws on the longest canvas allowed, a longer one and a larger one. */
export async function expectAdviceToAgreeWith(browser: Pick<Driver, 'evaluate'>) {
  const { outputFiles } = await build({
    stdin: { contents: ENTRY, resolveDir: 'src/workspace/advice', loader: 'ts' },
    bundle: true,
    write: false,
    globalName: 'advice',
  });
  await browser.evaluate(`void (() => { ${outputFiles[0].text}; document.advice = advice; })()`);
  const ask = (question: string) => browser.evaluate(`(${question})(document.advice)`);
  const { count, disagreements } = await ask(WINDOW_NAMES);
  expect(count).toBeGreaterThan(500);
  expect(disagreements).toEqual([]);
  expect(await ask(COLOURS)).toEqual([]);
  return ask(CANVASES);
}
