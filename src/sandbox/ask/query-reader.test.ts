import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { readQuestion } from '../../workspace/console/query';
import { Names } from '../names';
import { NothingThere, QueryReader } from './query-reader';
import { NotJustReading } from './safe-access';

vi.stubGlobal('window', globalThis);

function program() {
  const ran: string[] = [];
  const spy = (name: string) => () => ran.push(name);
  class Crowd extends Array {
    constructor() {
      super();
      ran.push('Crowd');
    }
  }
  const values = {
    x: 5,
    word: 'hello',
    nothing: undefined,
    balls: [
      { x: 3, vx: -1 },
      { x: 1, vx: 2 },
    ],
    numbers: [3, 1, 2],
    xs: new Float32Array([1, 2]),
    held: new Set(['KeyA']),
    sly: Object.defineProperty({ valueOf: spy('valueOf'), toString: spy('toString') }, 'x', {
      get: spy('get'),
    }),
    crowd: new Crowd(),
    step: spy('step'),
    max: spy('max').bind(null),
  };
  ran.length = 0;
  const names = new Names();
  names.expose('main.js', values);
  const read = (text: string) => {
    const { query } = readQuestion(text);
    if (!query) throw new NotJustReading();
    return new QueryReader(names).read(query);
  };
  const evaluate = (text: string) =>
    new Function(...Object.keys(values), `return (${text})`)(...Object.values(values));
  return { values, ran, read, evaluate };
}

test.each([
  'x + 1 > 5 && word',
  "x + '1'",
  '{ x, far: -balls[1].x }',
  'balls[balls.length - 1].vx',
  'balls.filter((ball) => ball.vx > 0).length',
  'balls.reduce((sum, ball) => sum + ball.x, 0) / balls.length',
  'Math.max(...balls.map((x) => x.x))',
  'Math.hypot(x, 12).toFixed(1)',
  "[xs.length, xs[1], held.size, held.has('KeyA'), word[0], typeof step, nothing]",
])('%s is read at once, as JavaScript would', (text) => {
  const { read, evaluate } = program();
  expect(read(text)).toEqual(evaluate(text));
});

test.each([
  ...['x = 6', 'x++', 'delete balls[0].x', 'balls.pop()', 'numbers.sort()', 'step()', 'max(1)'],
  ...['Math.random()', 'console.log(1)', 'sly.x', 'sly + 1', 'balls[sly]', 'Math.abs(sly)'],
  ...['numbers.map(step)', 'numbers.map((n) => step())', 'crowd.map((n) => n)', 'new Date()'],
  ...['while (true) {}', 'x) + (x', "x.constructor.constructor('step()')()", '/a/.test(word)'],
])('%s is left for a copy', (text) => {
  const { read, ran } = program();
  expect(() => read(text)).toThrow(NotJustReading);
  expect(ran).toEqual([]);
});

test('mistakes are named without a copy', () => {
  const { read } = program();
  expect(() => read('y + 1')).toThrow('y is not defined');
  expect(() => read('balls[2].x')).toThrow(new NothingThere('balls[2]', 'undefined'));
});

test('whatever is read agrees with JavaScript, runs none of the program and changes nothing', () => {
  const oneOf = (words: string) => fc.constantFrom(...words.split(' '));
  const key = oneOf(
    'x length map filter find slice at pop push sort includes has add max log constructor',
  );
  const { question } = fc.letrec<{ question: string }>((tie) => {
    const part = tie('question');
    const form = (shape: string, word: fc.Arbitrary<string>) =>
      fc
        .tuple(part, word, part)
        .map(([a, b, c]) => shape.replace(/[ABC]/g, (slot) => ({ A: a, B: b, C: c })[slot]));
    return {
      question: fc.oneof(
        { maxDepth: 3 },
        oneOf(`${Object.keys(program().values).join(' ')} Math 0 1 'x' null`),
        form('(A B C)', oneOf('+ - * / % ** < >= === !== && || ??')),
        form('(B A)', oneOf('- ! typeof')),
        form('(A).B', key),
        form('(A)[C]', key),
        form('(A).B(C)', key),
        form('numbers.B((x) => C)', key),
        form('[A, ...C]', key),
      ),
    };
  });
  let answered = 0;
  fc.assert(
    fc.property(question, (text) => {
      const { values, ran, read, evaluate } = program();
      const state = () =>
        JSON.stringify([
          values.balls,
          values.numbers,
          [...values.held, ...values.xs, ...values.crowd],
        ]);
      const before = state();
      const result = [];
      try {
        result.push(read(text));
      } catch {}
      expect([ran, state()]).toEqual([[], before]);
      if (result.length === 0) return;
      answered++;
      expect(result[0]).toEqual(evaluate(text));
    }),
    { seed: 16, numRuns: 2000 },
  );
  expect(answered).toBeGreaterThan(400);
});
