import { expect, test } from 'vitest';
import { readArguments, readBase, readPort } from './arguments';

const read = (line: string) => readArguments(line.split(' ').filter(Boolean));

test.each([
  ['serve', undefined],
  ['serve --host', '0.0.0.0'],
  ['serve --host --port 80', '0.0.0.0'],
  ['serve --host 127.0.0.2', '127.0.0.2'],
])('"%s" has the host %s', (line, host) => {
  expect(read(line).options.host).toBe(host);
});

test.each(['', '-h', 'build --help', 'help'])('"%s" asks for help', (line) => {
  expect(read(line).command).toBe('help');
});

test.each([
  ['sevre', 'no command "sevre"'],
  ['constructor', 'no command'],
  ['build --lesson x', '--lesson'],
  ['build --out', '--out'],
  ['build --out=', 'needs a value'],
  ['build --port 1', 'does not take --port'],
  ['build my-course', '--lessons DIR'],
  ['new', 'needs a name'],
])('"%s" is refused with its reason', (line, reason) => {
  expect(() => read(line)).toThrow(reason);
});

test.each([
  ['', '/'],
  ['//', '/'],
  ['course', '/course/'],
  ['/a/b', '/a/b/'],
  ['https://school.example/year-7/', '/year-7/'],
])('the base "%s" is %s', (typed, base) => {
  expect(readBase(typed)).toBe(base);
});

test.each(['../up', './', '/a b/', '/a?b', 'C:/Program Files/Git/course/'])(
  'the base "%s" is refused',
  (typed) => {
    expect(() => readBase(typed)).toThrow('--base is a path');
  },
);

test.each(['abc', '-1', '70000', '80.5'])('the port "%s" is refused', (typed) => {
  expect(() => readPort(typed)).toThrow('whole number');
});
