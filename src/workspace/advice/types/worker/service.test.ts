import { expect, test } from 'vitest';
import { typeLibraries } from '../../../../node/build/type-libraries';
import { explain } from '../../explain';
import { TypeService } from './service';

const service = new TypeService(typeLibraries());
const main = (text: string) => [{ name: 'main.ts', text }];
const adviceFor = (files: ReturnType<typeof main>) => explain(files, [], service.problems(files));

test.each([
  ["let speed: number = 'fast';", 'This should be of type `number`, but it is `string`.'],
  ['function f(x) { return x; }', 'TypeScript needs to know what `x` is.'],
  ['function f(x: number) {} f();', 'should be 1, but it is 0'],
  ['interface P { x: number; y: number } const p: P = { x: 1 };', 'no `y`, and every `P`'],
  ['interface P { x: number } function f(p: P) { return p.z; }', '`P` has nothing called `z`'],
  ["const c = document.querySelector('canvas'); c.width = 1;", '`c` might be `null`'],
  ['function f(): number {}', 'can end without a `return`'],
  ['class A { readonly x = 1; } new A().x = 2;', '`x` is marked `readonly`'],
  ['class A { private x = 1; } new A().x = 2;', 'inside `A`'],
  ['class A { x: number; }', '`x` never gets a first value'],
  ['const radius = 1; console.log(raduis);', 'Did you mean `radius`?'],
])('%j is explained as a warning', (code, words) => {
  expect(adviceFor(main(code))).toMatchObject([
    { severity: 'warning', text: expect.stringContaining(words) },
  ]);
});

test('names from other files, of either language, and from p5 raise no alarm', () => {
  const files = [
    { name: 'a.js', text: 'export const a = 1;' },
    { name: 'b.ts', text: 'export const b = [2].at(0);' },
    ...main("import { a } from './a.js'; import { b } from './b.ts'; console.log(a, b);"),
  ];
  expect(adviceFor(files)).toEqual([]);
  expect(adviceFor(main('function setup(): void { createCanvas(9, 9); }'))).toEqual([]);
});

test('a value is described, and its members are listed', () => {
  const text = 'const ball = { x: 1, vy: 2 }; ball.';
  expect(service.describe(main(text), 'main.ts', 7)?.signature).toContain('vy: number');
  expect(service.members(main(text), 'main.ts', text.length)).toEqual(['vy', 'x']);
});
