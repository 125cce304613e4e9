import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { STOCK_NAMES, STOCK_PICTURES, STOCK_SOUNDS } from '../../src/core/stock-names';
import { stockPath } from '../../src/node/build/libraries';

test('a published name never changes or goes, and each has its file', () => {
  const published = readFileSync(join(import.meta.dirname, 'published.txt'), 'utf8')
    .trim()
    .split(/\s+/);
  // Add a new name to published.txt. Never take one out: links and saved programs hold them.
  expect(STOCK_NAMES.toSorted()).toEqual(published.toSorted());
  expect(readdirSync(stockPath('')).toSorted()).toEqual(published.toSorted());
});

test.each(STOCK_PICTURES)('%s.png is small, 96 × 96, and on a clear ground', async (stem) => {
  const file = readFileSync(stockPath(`${stem}.png`));
  const { data, info } = await sharp(file).raw().toBuffer({ resolveWithObject: true });
  expect(info).toMatchObject({ width: 96, height: 96, channels: 4 });
  expect(file.length).toBeLessThan(4000);
  expect(data[3]).toBe(0);
  expect(data.filter((value, at) => at % 4 === 3 && value === 255).length).toBeGreaterThan(1000);
});

test.each(STOCK_SOUNDS)(
  '%s.wav is short and as loud as the rest, and neither clicks nor clips',
  (stem) => {
    const file = readFileSync(stockPath(`${stem}.wav`));
    const rate = file.readUInt32LE(24);
    const samples = Array.from(
      { length: file.readUInt32LE(40) / 2 },
      (_, at) => file.readInt16LE(44 + at * 2) / 2 ** 15,
    );
    const peakOf = (some: number[]) => Math.max(...some.map(Math.abs));
    const tenths = Array.from({ length: 100 }, (_, at) =>
      samples.slice((at * rate) / 100, ((at + 10) * rate) / 100),
    );
    const loudness = Math.max(
      ...tenths.map((tenth) => Math.hypot(...tenth) / Math.sqrt(rate / 10)),
    );
    expect(samples.length).toBeLessThanOrEqual(rate);
    expect(peakOf(samples)).toBeLessThan(0.9);
    expect(peakOf([...samples.slice(0, 5), ...samples.slice(-5)])).toBeLessThan(0.005);
    expect(loudness).toBeCloseTo(0.16, 2);
  },
);
