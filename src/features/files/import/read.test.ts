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

/** A zip whose one name is these bytes, and is not marked as UTF-8. */
function zipNamed(name) {
  const placeholder = 'x'.repeat(name.length);
  const zip = Buffer.from(zipSync({ [`${placeholder}.js`]: strToU8('1') }));
  return Buffer.from(
    zip.toString('latin1').replaceAll(placeholder, name.toString('latin1')),
    'latin1',
  );
}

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

test('a zip’s unmarked names are read as UTF-8, or refused', async () => {
  expect((await read({ 'mac.zip': zipNamed(Buffer.from('ボール')) })).files[0].name).toBe(
    'ボール.js',
  );
  expect(await reasonFor({ 'windows.zip': zipNamed(Buffer.from([0x83, 0x7b, 0x81, 0x5b])) })).toBe(
    'nameNotUtf8',
  );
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
  expect(await reasonFor(many(30, 'js', '1'))).toBe('accepted');
  expect(await reasonFor({ ...many(30, 'js', '1'), 'a.png': '1' })).toBe('tooManyFiles');
  expect(await reasonFor({ 'a.js': ' '.repeat(500_000) })).toBe('accepted');
  expect(await reasonFor({ 'a.js': ' '.repeat(500_001) })).toBe('tooLarge');
  expect(await reasonFor({ 'a.png': new Uint8Array(5 * 2 ** 20) })).toBe('accepted');
  expect(await reasonFor({ 'a.png': new Uint8Array(5 * 2 ** 20 + 1) })).toBe('assetTooLarge');
  expect(await reasonFor(many(6, 'png', new Uint8Array(5e6)))).toBe('assetsTooLarge');
  expect(await reasonFor({ '.DS_Store': '' })).toBe('nothing');
});
