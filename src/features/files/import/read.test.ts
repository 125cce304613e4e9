import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readSources } from './read';

const read = (files) =>
  readSources(
    Object.entries(files).map(([path, content]) => ({ path, file: new Blob([content]) })),
  );
const reasonFor = (files) =>
  read(files).then(
    () => 'accepted',
    ({ reason }) => reason,
  );

const namesIn = ({ files, assets }) => [...files.map(({ name }) => name), ...Object.keys(assets)];
const SHIFT_JIS = Buffer.from([0x82, 0xa0]);

test('a BOM, CRLF and decomposed names give the same program as clean files', async () => {
  const clean = await read({ 'がぞう.js': 'a;\nb;\n', '표.csv': 'x\n'.repeat(11_000) });
  expect(Object.keys(clean.assets)).toEqual(['표.csv']);
  expect(
    await read({
      ['がぞう.js'.normalize('NFD')]: '\uFEFFa;\r\nb;\r',
      ['표.csv'.normalize('NFD')]: `\uFEFF${'x\r\n'.repeat(11_000)}`,
    }),
  ).toEqual(clean);
});

test.each([
  ['Shift_JIS', Buffer.from([0x82, 0xa0])],
  ['Latin-1', Buffer.from('café;', 'latin1')],
  ['UTF-16', Buffer.from('\uFEFFa;', 'utf16le')],
  ['UTF-16 with no BOM', Buffer.from('a;', 'utf16le')],
])('text in %s is refused', async (_, bytes) => {
  expect(await reasonFor({ 'main.js': bytes })).toBe('notUtf8');
  expect(await reasonFor({ 'data.csv': bytes })).toBe('notUtf8');
});

test('a file that is not UTF-8 spoils a program only if it runs', async () => {
  const page = { 'index.html': '<script src="a.js"></script>' };
  const result = await read({ ...page, 'readme.txt': SHIFT_JIS, 'readme.html': SHIFT_JIS });
  expect(result.assets).toEqual({ 'readme.txt': 'data:text/plain;base64,gqA=' });
  expect(result.remarks.all).toEqual([
    ['keptNotUtf8', ['readme.txt']],
    ['leftOutNotUtf8', ['readme.html']],
  ]);
  expect(await reasonFor({ ...page, 'a.js': SHIFT_JIS })).toBe('notUtf8');
  expect(await reasonFor({ 'b.js': '', 'a.js': SHIFT_JIS })).toBe('notUtf8');
});

test('each file of a folder either comes in or is named', async () => {
  const result = await read({
    'Game/index.html': '<script src="node_modules/tiny/tiny.min.js"></script>',
    'Game/level1.map': '#.#',
    'Game/old.zip': zipSync({ 'index.html': strToU8('old') }),
    'Game/がぞう.png': '1',
    ['Game/がぞう.png'.normalize('NFD')]: '2',
    'Game/a.js.map': '{}',
    'Game/.git/HEAD': '',
    'Game/.git/config': '',
    'Game/node_modules/tiny/tiny.min.js': '1',
    'Game/node_modules/tiny/package.json': '{}',
  });
  const library = 'node_modules/tiny/tiny.min.js';
  expect(namesIn(result)).toEqual(['index.html', 'level1.map', 'old.zip', 'がぞう.png', library]);
  expect(result.remarks.all).toEqual([
    ['repeated', ['がぞう.png']],
    ['library', [library]],
    ['leftOut', ['a.js.map', '.git/', 'node_modules/']],
  ]);
});

test('a folder of pictures keeps its name', async () => {
  expect(namesIn(await read({ 'cat/0.png': '', 'cat/1.png': '' }))).toEqual([
    'cat/0.png',
    'cat/1.png',
  ]);
});

test('many levels do not crowd out the code', async () => {
  const levels = Array.from({ length: 150 }, (_, at) => [`${at}.txt`, '#'.repeat(9000)]);
  const { files, assets } = await read({ 'main.js': '', ...Object.fromEntries(levels) });
  expect([files.length, Object.keys(assets).length]).toEqual([1, 150]);
});

test('a zip loses its outer folder, its clutter and its copy of p5, but not p5’s major', async () => {
  const zip = zipSync({
    'Game/index.html': strToU8('<script src="lib/p5.js"></script>'),
    'Game/lib/p5.js': strToU8('/*! p5.js v2.1.0 */'),
    'Game/.DS_Store': new Uint8Array([255]),
    '../escape.js': strToU8('1'),
  });
  expect((await read({ 'Game.zip': zip })).files).toEqual([
    { name: 'index.html', text: '<script src="lib/p5.js"></script>\n<!-- @p5 2 -->\n' },
  ]);
});

test('each limit is met exactly', async () => {
  const many = (count, extension, content) =>
    Object.fromEntries(Array.from({ length: count }, (_, at) => [`${at}.${extension}`, content]));
  expect(await reasonFor(many(500, 'js', '1'))).toBe('accepted');
  expect(await reasonFor({ ...many(500, 'js', '1'), 'a.png': '1' })).toBe('tooManyFiles');
  expect(await reasonFor({ 'a.js': ' '.repeat(500_000) })).toBe('accepted');
  expect(await reasonFor({ 'a.js': ' '.repeat(500_001) })).toBe('tooLarge');
  expect(await reasonFor({ 'a.png': new Uint8Array(5 * 2 ** 20) })).toBe('accepted');
  expect(await reasonFor({ 'a.png': new Uint8Array(5 * 2 ** 20 + 1) })).toBe('assetTooLarge');
  expect(await reasonFor({ 'a.min.js': ' '.repeat(10 * 2 ** 20) })).toBe('accepted');
  expect(await reasonFor({ 'a.min.js': ' '.repeat(10 * 2 ** 20 + 1) })).toBe('libraryTooLarge');
  expect(await reasonFor(many(6, 'png', new Uint8Array(5e6)))).toBe('assetsTooLarge');
  expect(await reasonFor({ '.DS_Store': '' })).toBe('nothing');
});
