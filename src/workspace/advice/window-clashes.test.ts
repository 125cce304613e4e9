import { afterEach, expect, test, vi } from 'vitest';
import { explain } from './explain';

const main = (text: string) => [{ name: 'main.js', text }];
const told = (files, problems = []) =>
  explain(files, problems).map(({ id, place, fixed }) => [id, place?.line, fixed?.text]);

afterEach(() => vi.unstubAllGlobals());

test.each([
  [
    'let location = 1;\nf({ location });',
    'windowForbids',
    'let myLocation = 1;\nf({ location: myLocation });',
  ],
  ['const { top } = box;', 'windowForbids', 'const { top: myTop } = box;'],
  ['function top(myTop) { top(); }', 'windowForbids', 'function myTop2(myTop) { myTop2(); }'],
  ['class window {}', 'windowForbids', undefined],
  ['var location = { x: 1 };', 'windowNavigates', 'var myLocation = { x: 1 };'],
  ['var location;\nlocation = f();\nlocation.reload();', 'windowNavigates', undefined],
  ['location = { x: 1 };', 'windowNavigates', undefined],
  [
    "if (a) { var top = 0; }\nf(top, a.top, 'top', (top) => top);",
    'windowIgnores',
    "if (a) { var myTop = 0; }\nf(myTop, a.top, 'top', (top) => top);",
  ],
  ['var history = [];\nwindow.history.push(1);', 'windowIgnores', undefined],
  [
    'var closed = false;\nclosed = true;',
    'windowIgnores',
    'var myClosed = false;\nmyClosed = true;',
  ],
  ['var n = 5, name = n + 1;', 'windowMakesText', 'var n = 5, myName = n + 1;'],
  ['var name = 5;', 'windowMakesText', 'var myName = 5;'],
  [
    'var status = f();\nstatus.value = 1;',
    'windowMakesText',
    'var myStatus = f();\nmyStatus.value = 1;',
  ],
  ['var name = null;\nif (name) f();', 'windowMakesText', 'var myName = null;\nif (myName) f();'],
  [`var status = 0;\nb.innerHTML = '<i onclick="status++">';`, 'windowMakesText', undefined],
  ['function f() { status = false; }', 'windowMakesText', undefined],
])('%j is told as %s', (text, id, fixed) => {
  expect(told(main(text))).toEqual([[id, 1, fixed]]);
});

test.each([
  "var name = 'Ada', status = prompt();",
  'let name = 5, history = [];',
  'function name() {} name = 5;',
  'var closed = false, top;',
  "location = 'next.html';",
  'var location = window.location, { navigator } = window;',
  'export const top = 1;',
  'const top = await f();',
])('%j works as it is meant to', (text) => {
  expect(told(main(text))).toEqual([]);
});

test("a `var` that is never emptied starts as the window's value", () => {
  vi.stubGlobal('stop', () => {});
  const uses = 'function f() { if (stop) return; }\nfunction g() { stop = true; }';
  expect(told(main(`var stop;\n${uses}`))[0][0]).toBe('windowHasValue');
  expect(told(main(`var stop = false;\n${uses}`))).toEqual([]);
});

test("a page's script is renamed in place, and a name that two files use is not renamed", () => {
  const page = (name: string) => `<p>top</p>\n<script>let ${name} = 1;</script>`;
  expect(told([{ name: 'index.html', text: page('top') }])).toEqual([
    ['windowForbids', 2, page('myTop')],
  ]);
  expect(told([{ name: 'a.js', text: 'f(top);' }, ...main('let top;')])).toEqual([
    ['windowForbids', 1, undefined],
  ]);
});

test.each([
  [
    'let location;',
    "Failed to execute 'append' on 'Element': Identifier 'location' has already been declared",
  ],
  ['let location;', 'redeclaration of non-configurable global property location'],
  ['let location;', "Can't create duplicate variable that shadows a global property: 'location'"],
  ['var location = {};', undefined],
])('the clash in %j takes the place of the problem that it causes', (text, message) => {
  const problem = message ? { kind: 'error', name: '', message, frame: 0 } : { kind: 'navigation' };
  expect(explain(main(`\n${text}`), [problem])).toMatchObject([
    {
      severity: 'error',
      place: { line: 2 },
      text: expect.stringContaining('has its own `location`'),
    },
  ]);
});

test('a clash is named, with no Fix, in a file that runs but is too deep to be read whole', () => {
  const files = main(`var location = {};\nf(${'['.repeat(600)}location${']'.repeat(600)});`);
  expect(told(files, [{ kind: 'navigation' }])).toEqual([['windowNavigates', 1, undefined]]);
});
