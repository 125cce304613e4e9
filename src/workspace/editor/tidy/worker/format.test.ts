import { expect, test } from 'vitest';
import { format } from './format';

/** `‸` stands for the caret, in what is given and in what comes back. */
async function tidied(syntax, marked) {
  const result = await format(syntax, marked.replace('‸', ''), marked.indexOf('‸'));
  if ('unreadable' in result) return result;
  return `${result.text.slice(0, result.caret)}‸${result.text.slice(result.caret)}`;
}

test.each([
  ['script', 'function f( ){\nlet col‸our="red"\n}', "function f() {\n  let col‸our = 'red';\n}\n"],
  ['script', '‸const n:number=<number>m', '‸const n: number = <number>m;\n'],
  ['script', 'f( 1 )  // 日本‸語 😀', 'f(1); // 日本‸語 😀\n'],
  ['script', '‸', '‸'],
  ['style', 'p{color:r‸ed}', 'p {\n  color: r‸ed;\n}\n'],
  [
    'page',
    '‸<style>p{top:0}</style><script>f( 1 )</script>',
    '‸<style>\n  p {\n    top: 0;\n  }\n</style>\n<script>\n  f(1);\n</script>\n',
  ],
])('a %s is laid out, and the caret stays in its word: %j', async (syntax, before, after) => {
  expect(await tidied(syntax, before)).toBe(after);
});

test('the caret stays in its word in a script inside a page', async () => {
  expect(await tidied('page', '<script>let a=1;let spe‸ed=2</script>')).toContain(
    'let spe‸ed = 2;',
  );
});

test('an = in a test is not made to look meant, and one that is meant still does', async () => {
  expect(await tidied('script', '‸if(x = 5){f()}\nwhile((n=n.next)){}')).toBe(
    '‸if (x = 5) {\n  f();\n}\nwhile ((n = n.next)) {}\n',
  );
});

test.each([
  ['script', '‸f();\nlet x = ;\n', 2],
  ['style', '‸p {}\n\na { color: red\n', 3],
  ['page', '‸<div>\n</span></div>', 2],
  ['page', '‸<p>\n  <script>\n    let x = ;\n  </script>', undefined],
  ['page', '‸<style>\n  p { top: 0\n</style>', undefined],
])('a %s that does not parse is refused: %j', async (syntax, text, line) => {
  expect(await tidied(syntax, text)).toEqual({ unreadable: true, line });
});

test('a handler that only returns is no mistake in a page', async () => {
  const page = '‸<a onclick="return false" style="top">a</a><style>p{}</style><script>f()</script>';
  expect(await tidied('page', page)).toContain('f();');
});
