import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readNumber, settingsOf, suggestedRange } from './settings';

const USUAL = { from: '1', to: '3', step: '1', seeds: '3', frames: '600' };

test.each([
  ['１２．５', 12.5],
  ['　−３ ', -3],
  ['ー０。５', -0.5],
  ['3,600', 3600],
  ['３，６００', 3600],
  ['0,125', 0.125],
  ['1,5', 1.5],
  ['.5', 0.5],
  ['1e3', 1000],
  ...['', 'ten', '1 2', '1-3', '10²', '0x10', 'Infinity'].map((text) => [text, Number.NaN]),
])('“%s” is read as %d', (typed, value) => {
  expect(readNumber(typed)).toBe(value);
});

test.each([
  [{ from: '-0.3', to: '0.3', step: '0.1' }, [-0.3, -0.2, -0.1, 0, 0.1, 0.2, 0.3]],
  [{ from: '10', to: '1', step: '4' }, [2, 6, 10]],
  [{ step: '-1' }, [1, 2, 3]],
  [{ to: '1', step: '0' }, [1]],
])('%o gives %o', (typed, values) => {
  expect(settingsOf({ ...USUAL, ...typed })).toEqual({ values, seeds: 3, frames: 600 });
});

test.each([
  [{ to: '' }, 'notNumber', 'to'],
  [{ from: '1e300' }, 'tooManyDigits', 'from'],
  [{ step: '0.00000001' }, 'tooManyDigits', 'step'],
  [{ step: '0' }, 'noStep', 'step'],
  [{ step: '5' }, 'stepTooLarge', 'step'],
  [{ to: '9999999', step: '0.0000001' }, 'tooManyValues', 'step'],
  [{ seeds: '0' }, 'seeds', 'seeds'],
  [{ seeds: '2.5' }, 'seeds', 'seeds'],
  [{ to: '11', seeds: '100' }, 'tooManyRuns', 'seeds'],
  [{ frames: '100001' }, 'frames', 'frames'],
])('%o is refused as %s', (typed, kind, field) => {
  expect(settingsOf({ ...USUAL, ...typed })).toEqual({ kind, field });
});

test('the suggested range is round', () => {
  expect([60, 1.4, 3, 0, -2].map((value) => Object.values(suggestedRange(value)).join())).toEqual([
    '20,100,10',
    '0.6,2.2,0.2',
    '1,7,1',
    '0,4,1',
    '-6,-1,1',
  ]);
});

test('the suggested range can be run, holds the number and keeps its sign', () => {
  const numbers = fc
    .tuple(fc.integer({ min: -99_999, max: 99_999 }), fc.integer({ min: 0, max: 5 }))
    .map(([digits, places]) => digits / 10 ** places);
  const holds = (value) => {
    const { values } = settingsOf({ ...USUAL, ...suggestedRange(value) });
    expect(values).toContain(value);
    expect(values.length).toBeGreaterThanOrEqual(5);
    if (value !== 0) expect(new Set(values.map(Math.sign)).size).toBe(1);
  };
  fc.assert(fc.property(numbers, holds), { seed: 1, numRuns: 500 });
});
