import Papa from 'papaparse';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { assignment, handIn, program } from '../../../../test-support/link-samples';
import { builtIn } from '../../../core/verdict';
import { asText } from '../../../ui/spreadsheet';
import { pack } from '../../links/format/pack';
import { tokenText } from '../../links/format/token';
import { gatherText } from '../../links/gather';
import { makeHandIn } from '../hand-in';
import { statusOf } from './columns';
import { examine } from './examine';
import { sharedMistakes } from './mistakes';
import { nameKey } from './pupils';
import { feedbackOn, marksCsv } from './reports';
import { Review } from './review';

const VERDICTS = {
  right: { passed: true },
  sign: { passed: false, messageId: 'sign', details: {} },
  size: { passed: false, messageId: 'size', details: {} },
  endless: builtIn('endless'),
  slow: builtIn('timeout'),
  odd: builtIn('broken'),
};

/** A program's text is the name of the verdict that it gets. */
const services = {
  compile: async (_, [{ text }]) =>
    text in VERDICTS ? { program: text } : { problems: [{ kind: text, message: '' }] },
  check: async (_, { program }) => [VERDICTS[program]],
};
const filesOf = (text) => [{ name: 'main.js', text }];
const taskOf = (key) => ({
  key,
  starter: filesOf('start // here'),
  goals: [{ check: 'a' }, { check: 'b' }],
});

async function reviewOf(handIns, marked = new Map()) {
  const examined = vi.fn((task, attempt) => examine(task, attempt, services));
  const review = new Review({
    language: 'en',
    marks: {
      markedKeys: () => new Set(marked.keys()),
      hasFrozen: async (id) => marked.get(id) === 'frozen',
      mark() {},
      clear() {},
    },
    otherTabs: { post() {}, listen() {} },
    stepsOf: async ({ steps }) => steps.map((key) => ({ key, title: key, task: taskOf(key) })),
    examine: examined,
    still: async ({ assets }) => ({ picture: assets['me.png'], lines: [] }),
  });
  const add = async (text) => {
    const receipt = await review.add(gatherText(text));
    await review.settled();
    return receipt;
  };
  const tokens = await Promise.all(handIns.map((each) => pack('handIn', each)));
  await add(tokens.join(' '));
  const table = () =>
    review.pupils.value.map(({ latest }) => [
      latest.name,
      ...review.columns.value.map((column) => statusOf(latest, column)),
    ]);
  return { review, examined, tokens, add, table };
}

test.each([
  ['right', 'passed'],
  ['sign', 'notYet'],
  ['syntax', 'notYet'],
  ['start // ここ', 'notStarted'],
  ['endless', 'hangs'],
  ['slow', 'unchecked'],
  ['odd', 'unchecked'],
  ['compilerBlocked', 'unchecked'],
])('a program that is "%s" reads %s', async (text, status) => {
  expect(await examine(taskOf('a/b'), { files: filesOf(text) }, services)).toMatchObject({
    status,
  });
});

describe('a review', () => {
  test('checks, pictures and sends back a pupil’s work with their own assets', async () => {
    const url = 'data:image/png;base64,AAAA';
    const stub = { name: 'me.png', text: 'fledge-asset:1-a' };
    const work = { files: [...filesOf('right'), stub], hints: 0, solution: false };
    const made = makeHandIn(assignment, 'Ada', [work], new Date(0));
    const { review, examined } = await reviewOf([{ ...made, assets: { [stub.text]: url } }]);
    const [[entry], [column]] = [review.entries.value, review.columns.value];
    expect(examined.mock.calls[0][0].assets).toEqual({ 'me.png': url });
    expect((await review.still(entry, column, new AbortController().signal)).picture).toBe(url);
    await review.comments.write(entry, column.key, 'Lovely');
    expect((await feedbackOn(entry, review)).assets).toEqual({ [stub.text]: url });
  });

  test('shows the later hand-in under one name, and keeps the earlier', async () => {
    const { review, table } = await reviewOf([
      handIn('Ada', ['right', 'right'], 2),
      handIn('ada', ['sign', 'sign'], 1),
    ]);
    expect(table()).toEqual([['Ada', 'passed', 'passed']]);
    expect(review.pupils.value[0].earlier.map(({ name }) => name)).toEqual(['ada']);
  });

  test('of a large class is shown less often than it is checked, and ends whole', async () => {
    const { review, examined, add, table } = await reviewOf([]);
    let showings = 0;
    review.entries.subscribe(() => showings++);
    const handIns = Array.from({ length: 101 }, (_, n) => handIn(`P${n}`, ['right', 'sign']));
    await add((await Promise.all(handIns.map((each) => pack('handIn', each)))).join(' '));
    expect(table()).toEqual(handIns.map(({ name }) => [name, 'passed', 'notYet']));
    expect(examined).toHaveBeenCalledTimes(202);
    expect(showings).toBeLessThan(50);
  });

  test('checks the rest of the class before more of a hand-in that hangs, and checks nothing twice', async () => {
    const { review, examined, tokens, add } = await reviewOf([
      handIn('Ada', ['endless', 'size']),
      handIn('Ben', ['right', 'sign']),
    ]);
    expect(await add(tokens[0])).toMatchObject({ added: 0, repeated: 1 });
    await review.load();
    await review.settled();
    expect(examined.mock.calls.map(([, { files }]) => files[0].text)).toEqual([
      'endless',
      'right',
      'sign',
      'size',
    ]);
  });

  test('does not run a hand-in that froze a page', async () => {
    const frozen = handIn('Ada', ['right', 'right']);
    const id = gatherText(await pack('handIn', frozen)).found[0].token.id;
    const { table, examined } = await reviewOf([frozen], new Map([[id, 'frozen']]));
    expect(table()).toEqual([['Ada', 'unchecked', 'unchecked']]);
    expect(examined).not.toHaveBeenCalled();
  });

  test('leaves a hand-in to the tab that is checking it, until that tab has gone', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => vi.useRealTimers());
    const ada = handIn('Ada', ['right', 'right']);
    const marked = new Map([[gatherText(await pack('handIn', ada)).found[0].token.id, 'running']]);
    const { review, table } = await reviewOf([ada], marked);
    expect(table()).toEqual([['Ada', undefined, undefined]]);
    marked.clear();
    await vi.runOnlyPendingTimersAsync();
    await review.settled();
    expect(table()).toEqual([['Ada', 'passed', 'passed']]);
  });

  test('does not let a hand-in leave out a step', async () => {
    const short = handIn('Ada', ['right']);
    short.assignment = { ...short.assignment, steps: ['canvas/words'], tasks: [] };
    const { table } = await reviewOf([short, handIn('Ben', ['right', 'right'])]);
    expect(table()[0]).toEqual(['Ada', 'passed', 'notStarted']);
  });

  test('sets aside a cut link until the whole one comes', async () => {
    const { review, add } = await reviewOf([]);
    const token = await pack('handIn', handIn('Ada', ['right', 'right']));
    await add(token.slice(0, -20));
    expect(review.setAside.value).toMatchObject([{ name: 'Ada', flaw: 'incomplete' }]);
    await add(token);
    expect([review.setAside.value.length, review.pupils.value.length]).toEqual([0, 1]);
  });

  test('names a link that is not a hand-in, but not an assignment that a reply quotes', async () => {
    const { add, tokens } = await reviewOf([handIn('Ada', ['right', 'right'])]);
    const quoted = await pack('assignment', assignment);
    expect((await add(`${tokens[0]} > ${quoted}`)).refusals).toEqual([]);
    const { refusals } = await add(`${quoted} ${await pack('program', program)}`);
    expect(refusals.map(({ reason }) => reason)).toEqual(['assignment', 'program']);
  });

  test('refuses a batch that would take it past 1,000 hand-ins, and loses nothing', async () => {
    const { review, add } = await reviewOf([handIn('Ada', ['right', 'right'])]);
    const many = Array.from({ length: 1000 }, (_, n) => tokenText('handIn', `A${n}`));
    expect((await add(many.join(' '))).refusals).toEqual([{ source: '', reason: 'tooMany' }]);
    expect(review.entries.value).toHaveLength(1);
  });

  test('puts the most widely shared mistake first, and counts no time-out', async () => {
    const { review } = await reviewOf([
      handIn('Ada', ['size', 'sign']),
      handIn('Ben', ['slow', 'sign']),
      handIn('Cho', ['slow', 'right']),
    ]);
    const mistakes = sharedMistakes(review.entries.value, review.columns.value).filter(
      ({ goal }) => goal === 0,
    );
    expect(mistakes.map(({ verdict, entries }) => [verdict.messageId, entries.length])).toEqual([
      ['sign', 2],
      ['size', 1],
    ]);
  });

  test('exports a row for each pupil, and for each hand-in that was set aside', async () => {
    const stray = { ...handIn('Ben'), assignment: { ...assignment, id: 'other' } };
    const { review } = await reviewOf([handIn('Ada, "A"', ['right', 'slow'], 20), stray]);
    await review.comments.write(review.pupils.value[0].latest, '', '=1+1\nGood');
    const { data } = Papa.parse(marksCsv(review), { header: true, skipEmptyLines: true });
    expect(data).toMatchObject([
      {
        Name: 'Ada, "A"',
        Late: 'Yes',
        'Steps passed': '1',
        'canvas/circles': 'Could not check',
        'Solutions opened': '1',
        Comment: "'=1+1\nGood",
      },
      { Name: 'Ben', Note: expect.stringContaining('another assignment') },
    ]);
  });
});

test.each([
  ['山田　花子', '山田花子'],
  ['김민준'.normalize('NFD'), '김 민준'],
  [' Ａｄａ  Ray', 'ada ray'],
])('%s and %s are one pupil', (a, b) => expect(nameKey(a)).toBe(nameKey(b)));

test('Ann Ali and Anna Li are two pupils', () => {
  expect(nameKey('Ann Ali')).not.toBe(nameKey('Anna Li'));
});

test.each([
  '=A1',
  ' +1',
  '-x',
  '@me',
  '＝A1',
  '\tx',
  '007',
  '3-1',
  '1e5',
  'May 4',
  '3月1日',
  'TRUE',
])('a spreadsheet is told that %j is text', (words) => expect(asText(words)).toBe(`'${words}`));

test.each(['May', '7B Mae', '10315 김민준', 'Ann-Marie', ''])('%j needs no such mark', (words) =>
  expect(asText(words)).toBe(words),
);
