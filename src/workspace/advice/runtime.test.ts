import { expect, test } from 'vitest';
import { ASSET_MARK } from '../../core/file-kinds';
import type { Problem } from '../../core/problem';
import { explain } from './explain';

type Row = [code: string, messages: string[], id: string, fixed?: string];

const CONTEXT = "const ctx = canvas.getContext('2d'); ";
const unknown = (name: string) => [`${name} is not defined`, `Can't find variable: ${name}`];
const uncallable = (name: string) => [
  `${name} is not a function`,
  `${name} is not a function. (In '${name}()', '${name}' is undefined)`,
];
const missing = (owner: string, property: string, value = 'undefined') => [
  `Cannot read properties of ${value} (reading '${property}')`,
  `can't access property "${property}", ${owner} is ${value}`,
  `${owner} is ${value}`,
  `${value} is not an object (evaluating '${owner}.${property}')`,
];

// The messages are those of V8, SpiderMonkey and JavaScriptCore.
const ROWS: Row[] = [
  [
    'ctx.arc(9, 9, -1, 0, 7);',
    [
      'The radius provided (-1) is negative.',
      'CanvasRenderingContext2D.arc: Negative radius',
      'The index is not in the allowed range.',
    ],
    'negativeRadius',
  ],
  ['setinterval(f, 9);', unknown('setinterval'), 'wrongCase', 'setInterval(f, 9);'],
  ['let radius; f(raduis);', unknown('raduis'), 'misspelt', 'let radius; f(radius);'],
  [`${CONTEXT}cxt.fill();`, unknown('cxt'), 'misspelt', `${CONTEXT}ctx.fill();`],
  [`${CONTEXT}ctz.fill();`, unknown('ctz'), 'misspelt', `${CONTEXT}ctx.fill();`],
  ['let vx; vx = -xv;', unknown('xv'), 'misspelt', 'let vx; vx = -vx;'],
  ['let Ball, balls; f(ball);', unknown('ball'), 'wrongCase'],
  ['let speedX; f(speedY);', unknown('speedY'), 'misspelt'],
  ['let vx; vy = 1;', [...unknown('vy'), 'assignment to undeclared variable vy'], 'unknownName'],
  ['x = random();', unknown('random'), 'needsOwner', 'x = Math.random();'],
  [`${CONTEXT}fill();`, unknown('fill'), 'needsOwner', `${CONTEXT}ctx.fill();`],
  [
    'class A { x = 1; f() { g(x); } }',
    unknown('x'),
    'needsOwner',
    'class A { x = 1; f() { g(this.x); } }',
  ],
  ['c = gold;', unknown('gold'), 'needsQuotes', "c = 'gold';"],
  ['function f() { let n; } g(n);', unknown('n'), 'outOfReach'],
  [
    'f(a); let a;',
    [
      "Cannot access 'a' before initialization",
      "can't access lexical declaration 'a' before initialization",
      'Cannot access uninitialized variable.',
    ],
    'usedTooEarly',
  ],
  [
    'const c = 1; c += 1;',
    [
      'Assignment to constant variable.',
      "invalid assignment to const 'c'",
      'Attempted to assign to readonly property.',
    ],
    'assignedConstant',
    'let c = 1; c += 1;',
  ],
  [
    `${CONTEXT}ctx.filltext();`,
    uncallable('ctx.filltext'),
    'wrongCase',
    `${CONTEXT}ctx.fillText();`,
  ],
  [
    `${CONTEXT}ctx.fillStyle('red');`,
    uncallable('ctx.fillStyle'),
    'settingCalled',
    `${CONTEXT}ctx.fillStyle = 'red';`,
  ],
  [`${CONTEXT}ctx.circle();`, uncallable('ctx.circle'), 'noSuchMethod'],
  ['f(list.length());', uncallable('list.length'), 'lengthCalled', 'f(list.length);'],
  ['let n = 2; n(3);', uncallable('n'), 'notAFunction'],
  ['function draw() { background(0); let dist = 1; dist(1); }', uncallable('dist'), 'hidesP5'],
  ['let ball; f(ball.x);', missing('ball', 'x'), 'isUndefined'],
  ['f(balls[i].x);', missing('balls[i]', 'x'), 'noSuchItem'],
  ['f(this.position.x);', missing('this.position', 'x'), 'missingOnThis'],
  ["c.getContext('2d');", missing('c', 'getContext', 'null'), 'noCanvas'],
  [
    'const { x } = u;',
    [
      "Cannot destructure property 'x' of 'u' as it is undefined.",
      'u is undefined',
      'Right side of assignment cannot be destructured',
    ],
    'somethingMissing',
  ],
  [
    'b = Ball();',
    [
      "Class constructor Ball cannot be invoked without 'new'",
      "class constructors must be invoked with 'new'",
      'Cannot call a class constructor without |new|',
    ],
    'needsNew',
    'b = new Ball();',
  ],
  [
    'new f();',
    ['f is not a constructor', "function is not a constructor (evaluating 'new f')"],
    'notAClass',
  ],
  [
    'for (const x of u) f(x);',
    [
      'u is not iterable',
      "can't access property Symbol.iterator, u is undefined",
      "undefined is not an object (evaluating 'x of u')",
      "undefined is not a function (near '...x of u...')",
    ],
    'notAList',
  ],
  ['f();', ['Maximum call stack size exceeded', 'too much recursion'], 'recursion'],
  [
    'new Array(-1);',
    [
      'Invalid array length',
      'invalid array length',
      'Array length must be a positive integer of safe magnitude.',
    ],
    'arrayLength',
  ],
  [
    'a.forEach(f());',
    ['undefined is not a function', 'Array.prototype.forEach callback must be a function'],
    'needsFunction',
  ],
  [
    'ctx.arc(1, 2);',
    [
      "Failed to execute 'arc' on 'CanvasRenderingContext2D': 5 arguments required, but only 2 present.",
      'CanvasRenderingContext2D.arc: At least 5 arguments required, but only 2 passed',
      'Not enough arguments',
    ],
    'tooFewFor',
  ],
  [
    'function f() {} setInterval(f(), 9);',
    ['setInterval needs a function, but was given undefined'],
    'calledNotPassed',
    'function f() {} setInterval(f, 9);',
  ],
  ['let x; f(ｘ);', unknown('ｘ'), 'lookAlikes', 'let x; f(x);'],
  ['f(document.cookie);', ["Failed to read the 'cookie' property from 'Document'"], 'noCookies'],
  ["throw new Error('Mine');", ['Mine'], 'thrown'],
];

const place = { file: 'main.js', line: 1, column: 0 };
const thrown = (message: string) =>
  ({ kind: 'error', name: 'Error', message, inPromise: false, frame: 0 }) as const;
const adviceFor = (text: string, problem: Problem) =>
  explain([{ name: 'main.js', text }], [problem]);

test.each(ROWS)('%j gets the same advice from every engine', (code, messages, id, fixed) => {
  for (const message of messages) {
    const advice = adviceFor(code, {
      kind: 'error',
      name: 'Error',
      message,
      inPromise: false,
      frame: 0,
      place,
    });
    expect(advice.map((each) => [each.id, each.fixed?.text, each.original])).toEqual([
      [id, fixed, `Error: ${message}`],
    ]);
  }
});

test('a NaN is named with its frame, and with the values that it spread to', () => {
  const [{ text, spans }] = adviceFor('ctx.arc(1, ship.y, 5, 0, 7);', {
    kind: 'invalidNumber',
    method: 'arc',
    argument: 1,
    value: 'NaN',
    suspects: ['ship.y', 'ship.vy'],
    frame: 41,
    place,
  });
  expect(text).toMatch(/frame 41, `ship.y` was `NaN`.*by then: `ship.vy`\./);
  expect(spans).toEqual([{ from: 11, to: 17 }]);
});

test('a misspelt import is mended to the file that exists', () => {
  const files = [
    { name: 'vector.js', text: '' },
    { name: 'main.js', text: "import { a } from './Vector.js';" },
  ];
  const [{ fixed }] = explain(files, [{ kind: 'missingFile', path: './Vector.js', place }]);
  expect(fixed?.text).toBe("import { a } from './vector.js';");
});

test.each([
  [[], 'inLaterFile', /`shape.js`, which runs after `cat.js`.*Files/],
  [['cat.js', 'shape.js'], 'inLaterTag', /`shape.js`.*`cat.js`.*`index.html`/],
  [['cat.js'], 'inUnusedFile', /<script src="shape.js">/],
])('a class that only another script makes, with the tags %j, is %s', (tags, id, words) => {
  const page = tags.map((name) => `<script src="${name}"></script>`).join('');
  const files = [
    { name: 'cat.js', text: 'class Cat extends Shape {}' },
    { name: 'shape.js', text: 'class Shape {}' },
    ...(page ? [{ name: 'index.html', text: page }] : []),
  ];
  const problem = { ...thrown('Shape is not defined'), place: { ...place, file: 'cat.js' } };
  expect(explain(files, [problem])).toMatchObject([{ id, text: expect.stringMatching(words) }]);
});

test('a name that two files make is shown in the second, though the browser gives no line', () => {
  const files = [
    { name: 'a.js', text: '\nlet score = 0;' },
    { name: 'main.js', text: '\n\nconst score = 1;' },
  ];
  const message = "Identifier 'score' has already been declared";
  expect(
    explain(files, [thrown(`Failed to execute 'append' on 'Element': ${message}`)]),
  ).toMatchObject([
    {
      text: expect.stringContaining('line 2 of `a.js`'),
      place: { file: 'main.js', line: 3 },
      original: `Error: ${message}`,
    },
  ]);
});

test.each([
  `if (a) f();${' else if (a) f();'.repeat(9000)}`,
  `${'b='.repeat(9000)}0;`,
  `a${'.f()'.repeat(9000)};`,
  `b = ${'a ? 1 : '.repeat(9000)}0;`,
  `b = ${'['.repeat(9000)}${']'.repeat(9000)};`,
])('a chain that a browser cannot read is not called recursion (%#)', (chain) => {
  const advice = adviceFor(`let a;\n${chain}`, thrown('Maximum call stack size exceeded'));
  expect(advice.map(({ id, place }) => [id, place?.line])).toEqual([['tooDeep', 2]]);
});

test("a library is not read, and its names are not taken for the program's own", () => {
  const library = { name: 'matter.min.js', text: `${ASSET_MARK}1-a` };
  const main = { name: 'main.js', text: 'const engine = Engine.create(Matter);' };
  const about = (name: string, files) =>
    explain(files, [{ ...thrown(`${name} is not defined`), place }]).map(({ id, fixed }) => [
      id,
      fixed,
    ]);
  const unknownToTypes = {
    file: 'main.js',
    from: 15,
    to: 21,
    code: 2304,
    message: "Cannot find name 'Engine'.",
  };
  expect(explain([library, main], [], [unknownToTypes])).toEqual([]);
  expect(about('Engine', [library, main])).toEqual([['unknownName', undefined]]);
  const page = {
    name: 'index.html',
    text: '<script src="main.js"></script><script src="matter.min.js"></script>',
  };
  expect(about('Matter', [library, main, page])).toEqual([['inLaterTag', undefined]]);
});
