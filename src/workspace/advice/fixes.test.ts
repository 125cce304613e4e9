import fc from 'fast-check';
import { expect, test } from 'vitest';
import { WORKING_PROGRAMS } from '../../../test-support/working-programs';
import { compileFile } from '../../compiler/worker/compile-file';
import { COLOUR_NAMES } from './colour-names';
import { explain } from './explain';
import { Reading } from './reading';

const PROGRAMS = WORKING_PROGRAMS.filter(
  ({ files }) => files.length === 1 && files[0].name === 'main.js',
);

const swapped = (word: string, at: number) => {
  const i = at % (word.length - 1);
  return word.slice(0, i) + word[i + 1] + word[i] + word.slice(i + 2);
};
const dropped = (word: string, at: number) =>
  word.slice(0, at % word.length) + word.slice((at % word.length) + 1);
const widened = (word: string) =>
  word.replace(/[!-~]/g, (one) => String.fromCharCode(one.charCodeAt(0) + 0xfee0));

const signs = (pattern: RegExp) => (source) =>
  [...source.scan.code.matchAll(pattern)].map(({ 0: sign, index }) => ({
    from: index,
    to: index + sign.length,
  }));
const names = (kind: string) => (source, reading) =>
  source
    .nodes(kind)
    .filter((node) => node.to - node.from > 1)
    // With a letter of its prefix moved, `oImageSmoothingEnabled` is a slip for another name too.
    .filter((node) => !source.read(node).startsWith('oImage'))
    .filter((node) => kind === 'PropertyName' || reading.resolve(source, node));
const colours = (source) =>
  source
    .nodes('String')
    .map(({ from, to }) => ({ from: from + 1, to: to - 1 }))
    .filter((span) => COLOUR_NAMES.includes(source.read(span)));

/** Where each kind of slip can be made, and what it leaves there. */
const SLIPS = {
  'a closing bracket left out': [signs(/[)\]}]/g), () => ''],
  'an opening bracket left out': [signs(/(?<= )\(/g), () => ''],
  'a closing bracket doubled': [signs(/\)/g), () => '))'],
  'a closing quote left out': [signs(/(?<= )['"](?=[;,)])/g), () => ''],
  'a comma left out': [signs(/,(?=\s)/g), () => ''],
  'x for times': [signs(/(?<= )\*(?= )/g), () => 'x'],
  'two letters of a variable swapped': [names('VariableName'), swapped],
  'a letter of a variable left out': [names('VariableName'), dropped],
  'two letters of a property swapped': [names('PropertyName'), swapped],
  'two letters of a colour swapped': [colours, swapped],
  'a letter of a colour left out': [colours, dropped],
  'a colour in full width': [colours, widened],
};

/** A variable that nothing declares throws, unless it is only being given a value. */
async function problemsOf(file, from: number) {
  const compiled = await compileFile(file);
  if ('problem' in compiled) return [compiled.problem];
  const reading = new Reading([file]);
  const source = reading.source();
  const node = source.tree.resolveInner(from, 1);
  if (
    node.name !== 'VariableName' ||
    reading.resolve(source, node) ||
    node.nextSibling?.name === 'Equals'
  )
    return [];
  const message = `${source.read(node)} is not defined`;
  return [{ kind: 'error', name: '', message, frame: 0, place: source.placeOf(from) }];
}

test.each(Object.entries(SLIPS))(
  'after %s, a Fix gives the program back, or none is offered',
  async (_, [placesIn, slip]) => {
    const places = PROGRAMS.flatMap(({ files }) => {
      const reading = new Reading(files);
      return placesIn(reading.source(), reading).map(({ from, to }) => ({
        text: files[0].text,
        from,
        to,
      }));
    });
    const plain = (text: string) => text.replace(/\s/g, '');
    const wrong = new Set();
    let mended = 0;
    for (const [{ text, from, to }, at] of fc.sample(
      fc.tuple(fc.noBias(fc.constantFrom(...places)), fc.noBias(fc.nat(99))),
      { seed: 1, numRuns: 150 },
    )) {
      const file = {
        name: 'main.js',
        text: text.slice(0, from) + slip(text.slice(from, to), at) + text.slice(to),
      };
      for (const { fixed, place } of explain([file], await problemsOf(file, from))) {
        if (fixed && plain(fixed.text) === plain(text)) mended++;
        else if (fixed)
          wrong.add([file, fixed].map((each) => each.text.split('\n')[place.line - 1]).join(' → '));
      }
    }
    expect([...wrong]).toEqual([]);
    expect(mended).toBeGreaterThan(0);
  },
);
