import { effect } from '@preact/signals';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FakeClock } from '../../test-support/fake-clock';
import { FakeStorage } from '../../test-support/fake-storage';
import { FakeWindow, fakeSteps, textOf } from '../../test-support/fake-window';
import '../core/source-map';

const STEPS = fakeSteps(3);
const FAULTS = /(SYNTAX|THROWS)/g;

const one = (kind, more = {}) => fc.record({ kind: fc.constant(kind), ...more });
const action = fc.oneof(
  {
    weight: 4,
    arbitrary: one('type', { word: fc.constantFrom('', '', 'answer', 'SYNTAX', 'THROWS') }),
  },
  { weight: 3, arbitrary: one('open', { by: fc.constantFrom(1, 1, -1, 2) }) },
  { weight: 2, arbitrary: one('scrub', { frame: fc.nat(120) }) },
  { weight: 2, arbitrary: one('step', { frames: fc.constantFrom(1, -1) }) },
  ...['run', 'reset', 'play', 'pause', 'check', 'drag'].map((kind) => one(kind)),
);
const mishap = fc.constantFrom('offline', 'full', 'hang', 'hidden').chain(one);
const script = (actions) =>
  fc.array(
    fc.record({
      action: actions,
      window: fc.constantFrom(0, 0, 1),
      wait: fc.constantFrom(0, 0, 1, 20, 200, 700, 3000),
    }),
    { maxLength: 14, size: 'max' },
  );
const lags = fc.array(fc.constantFrom(0, 0, 1, 1, 5, 40, 300), { minLength: 1, maxLength: 23 });

/** Someone at a window, and what they last asked of it. */
class Learner {
  step = 0;
  playing = true;
  /** Known from a move of the timeline until the program plays or begins again. */
  frame?: number;
  /** Known from a Run until another step is opened. */
  seed?: number;

  constructor(
    readonly window: FakeWindow,
    readonly world,
  ) {
    const { task, draft, controller, goals } = window.workspace;
    effect(() => {
      if (draft.value && draft.value.work.value.task !== task.value.key) world.wrongs.push('draft');
      const result = goals.result.value;
      if (result && result.revision.task !== task.value) world.wrongs.push('verdict of other step');
      const said = [...(controller.shown.outcome.value?.problems ?? [])].map(
        (each) => each.message,
      );
      const about = controller.shown.outcome.value?.target.revision.files;
      if (said.some((text) => text && text !== textOf(about))) world.wrongs.push('problem');
      const seen = result?.verdicts[0]?.messageId;
      if (seen && seen !== textOf(result.revision.files)) world.wrongs.push('verdict');
    });
    this.open(0);
  }

  open(step) {
    Object.assign(this, { step, playing: true, frame: undefined, seed: undefined });
    void this.window.workspace.open(STEPS[step]);
  }

  type(word) {
    if (!this.window.workspace.draft.value) return;
    const line = `typed${this.world.typed.length}in${this.step}();`;
    this.world.typed.push({ line, step: this.step });
    const extra = word === 'answer' ? `answer${this.step + 1}` : word;
    this.window.type(`${this.window.text.replace(FAULTS, '')}${line} ${extra}\n`);
  }

  act({ kind, word, by, frame, frames }) {
    const { window } = this;
    const { workspace, display } = window;
    const { controller } = workspace;
    const isOpen = workspace.draft.value !== undefined;
    if (kind === 'type') this.type(word);
    else if (kind === 'drag') {
      for (const isOver of [false, false, true]) {
        this.type('');
        workspace.tune(isOver);
      }
    } else if (kind === 'open') this.open((this.step + by + STEPS.length) % STEPS.length);
    else if (kind === 'run') {
      workspace.run();
      const seed = isOpen ? window.lastSeed : undefined;
      Object.assign(this, { playing: true, frame: undefined, seed });
    } else if (kind === 'reset') {
      workspace.reset();
      this.frame = undefined;
    } else if (kind === 'scrub') {
      controller.scrub(frame);
      Object.assign(this, { playing: false, frame: isOpen ? frame : undefined });
    } else if (kind === 'step') {
      controller.step(frames);
      this.playing = false;
      if (this.frame !== undefined) this.frame = Math.max(0, this.frame + frames);
    } else if (kind === 'play' || kind === 'pause') {
      controller.setPlaying(kind === 'play');
      this.playing = kind === 'play';
      if (this.playing) this.frame = undefined;
    } else if (kind === 'check') void workspace.check();
    else if (kind === 'offline') window.isOffline = !window.isOffline;
    else if (kind === 'full') this.world.storage.isFull = !this.world.storage.isFull;
    else if (kind === 'hang') for (const sandbox of display.living) sandbox.hang();
    else display.isVisible.value = !display.isVisible.value;
  }
}

async function play(moves, delays) {
  const clock = new FakeClock();
  let count = 0;
  const lag = () => clock.delay(delays[count++ % delays.length]);
  const storage = new FakeStorage((promise) => lag().then(() => promise));
  const world = { clock, storage, typed: [], wrongs: [] };
  const learners = [0, 1].map(
    () => new Learner(new FakeWindow(storage.openWindow(), clock, lag), world),
  );
  await clock.advance(5000);
  for (const { action, window, wait } of moves) {
    learners[window].act(action);
    if (wait > 0) await clock.advance(wait);
  }
  return { ...world, learners };
}

function expectScreenToMatch({ window, step, playing, seed }: Learner) {
  const { workspace, display, text } = window;
  const { shown, isSeeking } = workspace.controller;
  expect(workspace.draft.value.work.value.task).toBe(STEPS[step].key);
  expect([workspace.isBusy.value, isSeeking.value]).toEqual([false, false]);
  expect(textOf(shown.outcome.value.target.revision.files)).toBe(text);
  expect(display.living).toEqual(display.onScreen ? [display.onScreen] : []);
  expect(shown.outcome.value.problems.length > 0).toBe(text.search(FAULTS) >= 0);
  if (workspace.draft.value.work.value.edited && workspace.goals.result.value) {
    expect(textOf(workspace.goals.result.value.revision.files)).toBe(text);
  }
  if (shown.run.value) expect(shown.run.value.target.revision.task).toBe(STEPS[step]);
  if (text.search(FAULTS) >= 0) return;
  expect(display.onScreen.text).toBe(text);
  expect(display.onScreen.speed).toBe(playing ? 1 : 0);
  expect(shown.stale.value).toBe(false);
  if (!playing) expect(shown.frame.value).toBe(display.onScreen.frame);
  if (seed !== undefined) expect(display.onScreen.options.seed).toBe(seed);
}

function expectNoTextLost({ storage, typed, wrongs }) {
  expect(wrongs).toEqual([]);
  const kept = STEPS.map(({ key }) => {
    const { files = [], history = [] } = storage.works.get(key) ?? {};
    return JSON.stringify([files, history]);
  });
  for (const { line, step } of typed) {
    expect(kept[step]).toContain(line);
    expect(kept.slice(0, step).join()).not.toContain(line);
  }
}

const check = (property, numRuns = 150) => fc.assert(property, { seed: 12, numRuns });

test('two windows end up showing what each last asked for, and no typed text is lost', () =>
  check(
    fc.asyncProperty(script(action), lags, async (moves, delays) => {
      const world = await play(moves, delays);
      await world.clock.advance(20_000);
      for (const learner of world.learners) expectScreenToMatch(learner);
      expectNoTextLost(world);
      for (const [index, { key }] of STEPS.entries()) {
        const work = world.storage.works.get(key);
        const text = work?.edited ? textOf(work.files) : '';
        const passes = text.includes(`answer${index + 1}`) && text.search(FAULTS) < 0;
        if (passes) expect(work.passed).toBe(true);
      }
    }),
  ));

test('a paused program ends at the frame that was last asked for, through any edits', () =>
  check(
    fc.asyncProperty(
      script(action.filter(({ word }) => !word)),
      // An edit whose replay is slow begins again, on purpose.
      fc.array(fc.constantFrom(0, 0, 1, 5, 40), { minLength: 1, maxLength: 23 }),
      async (moves, delays) => {
        const { clock, learners } = await play(moves, delays);
        await clock.advance(5000);
        for (const { window, frame } of learners) {
          if (frame !== undefined) expect(window.display.onScreen.frame).toBe(frame);
        }
      },
    ),
  ));

test('after any failures no text is lost, and Try again and Run put everything right', () =>
  check(
    fc.asyncProperty(script(fc.oneof(action, action, mishap)), lags, async (moves, delays) => {
      const world = await play(moves, delays);
      world.storage.isFull = false;
      for (const { window } of world.learners) {
        window.isOffline = false;
        window.display.isVisible.value = true;
        void window.workspace.store.refresh();
      }
      await world.clock.advance(15_000);
      for (const learner of world.learners) {
        const { workspace } = learner.window;
        expect(workspace.isBusy.value).toBe(false);
        if (workspace.hasFailedToOpen.value) learner.open(learner.step);
        else learner.act({ kind: 'run' });
      }
      await world.clock.advance(15_000);
      for (const learner of world.learners) expectScreenToMatch(learner);
      expectNoTextLost(world);
    }),
  ));

test('only a beginning counts as a visit, and what cannot be repeated is never replayed', () =>
  check(
    fc.asyncProperty(
      script(action.filter(({ kind, word }) => !word && kind !== 'open' && kind !== 'reset')),
      lags,
      fc.constantFrom('STORES', 'STORES HEARS'),
      async (moves, delays, text) => {
        const { clock, storage, learners } = await play([], delays);
        const [learner] = learners;
        const { workspace, display } = learner.window;
        const { run, unrepeatable } = workspace.controller.shown;
        const visited = new Set();
        const seen = [];
        learner.window.type(`${text}\n`);
        await clock.advance(9000);
        run.subscribe((shown) => {
          if (shown.cause === 'start' && seen.length > 0) visited.add(shown);
          seen.push(seen.length > 0 ? unrepeatable.peek() : undefined);
        });
        for (const { action, wait } of [{ action: { kind: 'run' }, wait: 9000 }, ...moves]) {
          learner.act(action);
          if (wait > 0) await clock.advance(wait);
        }
        learner.act({ kind: 'pause' });
        await clock.advance(20_000);
        const { visits } = Object.fromEntries(storage.works.get(STEPS[0].key).storage);
        expect(Number(visits)).toBe(visited.size);
        expect(seen.filter(Boolean)).toEqual([]);
        expect(display.living).toEqual([display.onScreen]);
      },
    ),
    50,
  ));
