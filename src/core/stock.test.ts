import { expect, test } from 'vitest';
import { ASSET_MARK } from './file-kinds';
import { stockUsedBy, withStock } from './stock';
import { STOCK_PICTURES } from './stock-names';

const used = (text: string, ...others) => stockUsedBy([{ name: 'main.js', text }, ...others]);

test.each([
  ["a.src = 'star.png'; new Audio(`coin.wav`);", 'star.png coin.wav'],
  ["a.src = './Star.PNG?2';", 'star.png'],
  ['<img src=gem.png><p style="background: url(../rock.png)">', 'gem.png rock.png'],
  ["'apple.png cherry.png'.split(' ')", 'apple.png cherry.png'],
  ["a.src = 'bird-' + n + '.png';", 'bird-1.png bird-2.png'],
  [`a.src = \`bee-\${n}.png\`;`, 'bee-1.png bee-2.png'],
  ["const pet = 'cat'; a.src = pet + '-1.png';", 'cat-1.png cat-2.png'],
  ["for (const name in { coin: 1, win: 2 }) new Audio(name + '.wav');", 'coin.wav win.wav'],
  ["const ball = {}; ball.x = event.key; a.src = 'gem' + '.png';", 'gem.png'],
])('%s uses %s', (text, names) => {
  expect(used(text).join(' ')).toBe(names);
});

test.each([
  "const star = new Image(); draw('star');",
  "a.src = 'img/star.png';",
  "a.src = 'https://example.com/star.png';",
  "a.src = 'superstar.png'; b.src = 'red-ball.png';",
  "canvas.toBlob(keep, 'image/png'); link.download = 'drawing.png'; draw(ball);",
])('%s uses none', (text) => {
  expect(used(text)).toEqual([]);
});

test('a name that is typed as the program runs may be any picture', () => {
  expect(used("a.src = prompt() + '.png';")).toHaveLength(STOCK_PICTURES.length);
});

test('names are found in data files too', () => {
  expect(used('', { name: 'level.json', text: '{"goal":"flag.png"}' })).toEqual(['flag.png']);
});

test('a program’s own file wins, in any folder and either case', () => {
  expect(used("'star.png'", { name: 'art/Star.png', text: `${ASSET_MARK}1-a` })).toEqual([]);
  expect(withStock({ 'art/Star.png': 'own' }, { 'star.png': 'stock', 'gem.png': 'stock' })).toEqual(
    {
      'art/Star.png': 'own',
      'gem.png': 'stock',
    },
  );
});

test('a long run of letters and dots is read once', () => {
  expect(used(`${'a.'.repeat(200_000)} 'star.png'`)).toEqual(['star.png']);
});
