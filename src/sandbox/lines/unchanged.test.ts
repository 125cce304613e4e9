import { expect, test } from 'vitest';
import {
  DETAILS,
  expectUnchanged,
  LISTENERS,
  solutionsInNode,
} from '../../../test-support/lines-unchanged';
import { filesOf, prepare } from '../../../test-support/simulate-lines';

// The full tests have every step, and the big flock, whose frames run millions of statements.
const lessons = (await solutionsInNode()).filter(([id]) => id !== 'big-flock');

test.each(lessons)('the last program of %s draws the same with Lines listening', (id, solutions) =>
  expectUnchanged(solutions.at(-1), id.length, 3),
);

const AWKWARD = {
  getters: `let reads = 0; const o = { get x() { return ++reads; }, set x(v) { reads += 10; }, y: 1 };
    const keep = (a) => a; keep(o); o.x += 1; o.x++; o.y = o.x; const { x } = o; log(reads, x);`,
  proxies: `const traps = []; const handler = new Proxy({}, { get: (_, trap) => (...args) => (traps.push(trap), Reflect[trap](...args)) });
    const p = new Proxy({ x: 1 }, handler); const { proxy, revoke } = Proxy.revocable([], {}); revoke();
    const box = { p, proxy }; const keep = (a) => a; keep(p); keep(box); keep(proxy); p.x += 2; p.gone; log(traps);`,
  conversions: `let n = 0; const k = { toString() { n++; return 'a'; }, valueOf() { n += 10; return 1; } };
    const o = { a: 1 }; o[k] += 1; o[k]; let j = k; j++; log(n, k * undefined, o.a, n);`,
  'names before their time': `function f() { try { x; } catch (e) { log(e.name); } let x = typeof nothing; return x; }
    log(f()); for (const a of [1]) { const b = () => c; const c = a; log(b()); }`,
  'names of functions': `const a = () => 1, b = function () {}, C = class {}; let d; d = (() => 2); const o = { e: () => 3, f() {} };
    let g; g ??= () => 4; const h = (() => () => 5)(); const { i = () => 6 } = {};
    log([a, b, C, d, o.e, o.f, g, h, i, (0, () => 7)].map((f) => f.name + f.length));`,
  'missing semicolons': `let a = 1, b = 2\na\n++b\nconst f = () => { return\n5 }\nlet c\n;[a, b] = [b, a]\ndo a++; while (a < 5) log(a, b, c, f())
    if (a) b = 7\nelse b = 8\nlog(b) // the end`,
  labels: `outer: for (let i = 0; i < 3; i++) inner: for (let j = 0; ; j++) { if (j > i) continue outer; if (i === 2) break outer; log(i, j); }
    block: { log('in'); break block; } switch (2) { case 1: log(1); case 2: log(2); default: log('on'); }
    let k; for (k in { a: 1 }); for (var [m, n] of [[1, 2]]) log(k, m, n);`,
  generators: `function* count() { let n = 0; while (true) { const got = yield n++; if (got) yield* [got]; yield; } }
    const it = count(); log(it.next().value); setInterval(() => log(it.next('a').value), 16);`,
  async: `async function wait(n) { log('a', n); const v = await n; log('b', v); for await (const w of [v]) log('c', w); return v; }
    wait(1).then((v) => log('d', v)); Promise.resolve().then(() => log('e')).then(() => log('f')); (async () => log(await wait(2)))();`,
  classes: `class A { #n = 1; static made = 0; static { A.made = 5; } f = () => this.#n; constructor(x) { this.x = x; A.made++; } get n() { return this.#n++; } has(o) { return #n in o; } }
    class B extends A { constructor() { const early = () => 2; super(early()); log(new.target.name); } has(o) { return super.has(o); } }
    const b = new B(); log(b.n, b.f(), b.has(b), A.made, new (class { v = 3 })().v);`,
  this: `const o = { v: 1, m() { return this?.v; }, t(s, n) { return this.v + s[0] + n; } }; const none = undefined;
    log(o.m(), (o.m)(), o['m'](), o?.m(), (o?.m)(), o.t\`a\${2}\`, none?.a.b.c(), none?.[log('never')], delete o.v, o.v);`,
  strictness: `function strict() { 'use strict'; return this; } function loose(a) { a = 2; var g = 1; function g() {} return [arguments[0], g, eval('a')]; }
    with ({ w: 3 }) log(w); const __proto__ = 1; log(strict(), loose(1), Object.keys({ __proto__ }));`,
  defaults: `let n = 0; const next = () => ++n; function f({ a = next(), b: [c = next()] = [], ...rest } = {}, d = () => a) { return [a, c, d(), Object.keys(rest)]; }
    let p, o = {}; ({ p = next(), q: o.q = next() } = {}); for (const { r = next() } of [{}]) log(r); log(f(), f({ a: 9, z: 1 }), p, o.q, n);`,
  'returns that are overruled': `function f() { for (const n of [1, 2]) try { return n; } finally { if (n === 1) continue; } }
    function* g() { try { yield 1; } finally { log('closed'); } } for (const n of g()) break; const [first] = g(); log(f() + f(), first);`,
  throwing: `function f() { try { throw new Error('a'); } catch ({ message }) { return message; } finally { log('last'); } }
    log(f()); try { null.x = log('first'); } catch (e) { log(e.name); } log(Math.random(), [1, , 3].length, { ...{ a: 1 } }.a);`,
};

test.each(Object.entries(AWKWARD))('%s behave the same with Lines listening', async (_, code) => {
  const files = filesOf(`const log = (...values) => console.log(...values.map(String));\n${code}`);
  const logsOf = async (detail, listens) => {
    const prepared = await prepare(files, detail);
    const run = prepared.start(listens ? LISTENERS[detail](prepared.sites) : undefined);
    for (let frame = 0; frame < 4; frame++) {
      await new Promise(setImmediate);
      run.listenWith(detail && frame % 2 === 0 ? LISTENERS[detail](prepared.sites) : undefined);
      run.step();
    }
    return run.logs;
  };
  const plain = await logsOf(undefined, false);
  expect(plain).not.toEqual([]);
  for (const detail of DETAILS) {
    expect(await logsOf(detail, true)).toEqual(plain);
    expect(await logsOf(detail, false)).toEqual(plain);
  }
});
