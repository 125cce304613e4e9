import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { textOfDataUrl } from '../../../core/libraries';
import { readSources } from './read';

// The fixtures named after 7-Zip and Info-ZIP were made by them. Python's zipfile made the rest,
// with the bytes, flags and separators that each system writes. Each main.js names its pictures.
const fixture = (name) => readFileSync(`test-support/fixtures/zips/${name}.zip`);
const read = (zip) => readSources([{ path: 'a.zip', file: new Blob([zip]) }]);

/** A zip from Windows with a script, and a picture whose name begins with these bytes. */
function zipNamed(hex, code = '') {
  const name = Buffer.from(hex, 'hex').toString('latin1');
  const placeholder = '~'.repeat(name.length);
  const zip = zipSync({ 'main.js': strToU8(code), [`${placeholder}.png`]: strToU8('1') });
  return Buffer.from(Buffer.from(zip).toString('latin1').replaceAll(placeholder, name), 'latin1');
}

const ALL = ['niño.png', '책.png', 'がぞう/表.png'];
const README = [['keptNotUtf8', ['readme.txt']]];

test.each([
  ['windows-cp437', ['niño.png', 'mapas/level1.map'], []],
  ['windows-cp949', ['책.png'], []],
  ['windows-cp932', ['表.png', '画像/ねこ.png'], README],
  ['windows-cp932-backslashes', ['表.png', '画像/ねこ.png'], README],
  ['macos', ALL, [['leftOut', ['__MACOSX/']]]],
  ['7-zip', ALL, []],
  ['info-zip-zip64', ALL, []],
  ['info-zip-streamed', ALL, []],
  ['info-zip-cp949', ['책.png'], []],
  ['unicode-path-field', ['ãõ.png'], []],
])('%s gives its files by their own names', async (zip, names, expectedRemarks) => {
  const { files, assets, remarks } = await read(fixture(zip));
  expect(files.map(({ name }) => name)).toEqual(['main.js']);
  const contents = Object.entries(assets)
    .filter(([name]) => name !== 'readme.txt')
    .map(([name, url]) => [name, textOfDataUrl(url)]);
  expect(Object.fromEntries(contents)).toEqual(
    Object.fromEntries(names.map((name, at) => [name, String(at)])),
  );
  expect(remarks.all).toEqual(expectedRemarks);
});

test.each([
  ['å', 'c3a5'],
  ['책', 'c3a5'],
  ['São', '53c66f'],
  ['π', 'e3'],
  ['猫', 'c3a8'],
  ['кот', 'aaaee2'],
])('code that mentions %s settles the bytes %s', async (stem, hex) => {
  const { assets, remarks } = await read(zipNamed(hex, `load('${stem}' + '.png');`));
  expect(Object.keys(assets)).toEqual([`${stem}.png`]);
  expect(remarks.all).toEqual([]);
});

test.each([
  ['niño', '6e69a46f'],
  ['größe', '677294e165'],
  ['책', 'c3a5'],
  ['表', '955c'],
  ['ボール', '837b815b838b'],
])('%s is guessed if nothing mentions it, and the guess is owned up to', async (stem, hex) => {
  const { assets, remarks } = await read(zipNamed(hex));
  expect(Object.keys(assets)).toEqual([`${stem}.png`]);
  expect(remarks.all).toEqual([['guessedName', [`${stem}.png`]]]);
});

test('unmarked UTF-8 that can be nothing else needs no mention', async () => {
  const { assets, remarks } = await read(zipNamed(Buffer.from('ボール').toString('hex')));
  expect([Object.keys(assets), remarks.all]).toEqual([['ボール.png'], []]);
});

test('a zip with a password, or cut short anywhere, is refused by name', async () => {
  const whole = fixture('7-zip');
  const cut = Array.from({ length: whole.length }, (_, length) => whole.subarray(0, length));
  for (const zip of [fixture('info-zip-password'), ...cut]) {
    await expect(read(zip)).rejects.toMatchObject({ reason: 'damagedZip', file: 'a.zip' });
  }
});
