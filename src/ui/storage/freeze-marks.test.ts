import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { BrowserFreezeMarks } from './freeze-marks';
import { setPreference } from './preferences';

const pages = new Set();

/** A page with events of its own. Others hear of the marks that it removes if it `isActing`. */
function openPage(learner = 'ada') {
  const page = { events: new EventTarget(), channel: {}, silentMs: 0 };
  page.document = Object.assign(new EventTarget(), { hidden: false });
  page.channel.close = () => {};
  page.channel.postMessage = (data) => {
    for (const other of pages) other.channel.onmessage?.({ data });
  };
  page.die = () => pages.delete(page);
  page.close = () => {
    page.events.dispatchEvent(new Event('pagehide'));
    page.die();
  };
  vi.stubGlobal('addEventListener', page.events.addEventListener.bind(page.events));
  vi.stubGlobal('document', page.document);
  vi.stubGlobal('BroadcastChannel', new Proxy(class {}, { construct: () => page.channel }));
  const silentMs = () => page.silentMs;
  page.marks = new BrowserFreezeMarks({
    prefix: 'running/',
    learner,
    silentMs,
    pausesWhenHidden: true,
  });
  pages.add(page);
  return page;
}

function running(key, learner) {
  const page = openPage(learner);
  page.marks.mark(key);
  return page;
}

async function hasFrozen(key, learner) {
  const answer = openPage(learner).marks.hasFrozen(key);
  await vi.advanceTimersByTimeAsync(5000);
  return answer;
}

beforeEach(() => {
  pages.clear();
  vi.useFakeTimers();
  const storage = Object.create({
    setItem: (key, value) => Reflect.set(storage, key, value),
    removeItem(key) {
      if (!(key in storage)) return;
      delete storage[key];
      const event = () => Object.assign(new Event('storage'), { key, newValue: null });
      const [remover] = [...pages].filter((page) => page.isActing);
      for (const page of pages) if (remover && page !== remover) page.events.dispatchEvent(event());
    },
  });
  vi.stubGlobal('localStorage', storage);
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('with no mark, the answer needs no timer', async () => {
  running('other');
  expect(await openPage().marks.hasFrozen('step')).toBe(false);
});

test.each([
  ['is alive and well', false, () => {}],
  ['was closed in good health', false, (page) => page.close()],
  ['went on to something else', false, (page) => [page.marks.mark('next'), page.die()]],
  ['died unannounced', true, (page) => page.die()],
  ['has a silent sandbox', true, (page) => Object.assign(page, { silentMs: 900 })],
  [
    'was closed with a silent sandbox',
    true,
    (page) => Object.assign(page, { silentMs: 900 }).close(),
  ],
  ['recovered from a hang', true, (page) => page.marks.keep()],
])('a draft whose page %s: frozen is %s', async (_, isFrozen, happen) => {
  happen(running('step'));
  expect(await hasFrozen('step')).toBe(isFrozen);
});

test('a page that is busy for a moment is asked again', async () => {
  const page = Object.assign(running('step'), { silentMs: 900 });
  setTimeout(() => Object.assign(page, { silentMs: 0 }), 1000);
  expect(await hasFrozen('step')).toBe(false);
});

test('a mark is about one learner’s draft, and outlasts another’s use of the step', async () => {
  running('step', 'ada').die();
  expect(await hasFrozen('step', 'ben')).toBe(false);
  running('step', 'ben').marks.clear('step');
  expect(await hasFrozen('step', 'ada')).toBe(true);
});

test('a second window that comes and goes leaves the first one’s mark', async () => {
  const first = running('step');
  const second = Object.assign(openPage(), { isActing: true });
  second.marks.mark('step');
  second.close();
  first.die();
  expect(await hasFrozen('step')).toBe(true);
});

test('a mark of version 0.1.0 counts until the draft is run again', async () => {
  setPreference('running/lesson/step', '1');
  expect(await hasFrozen('lesson/step')).toBe(true);
  running('lesson/step').close();
  expect(await hasFrozen('lesson/step')).toBe(false);
});

test('a hidden page that follows another window’s edit leaves no mark if it is discarded', async () => {
  const page = openPage();
  page.document.hidden = true;
  page.marks.mark('step');
  page.die();
  expect(await hasFrozen('step')).toBe(false);
});
