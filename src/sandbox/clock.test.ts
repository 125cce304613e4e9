import { expect, test } from 'vitest';
import { Pacer } from '../core/pacer';
import { Clock } from './clock';
import { seededRandom } from './random';
import { timeGlobals } from './virtual-time';

const globalsOf = (clock) => timeGlobals(clock, () => 1e12);

function advance(clock) {
  for (const callback of clock.dueTimers()) callback();
  for (const callback of clock.dueFrames()) callback();
}

/** How many times `start`'s callback fires in each of so many ticks. */
function callsPerTick(start, ticks) {
  const clock = new Clock();
  let calls = 0;
  start(globalsOf(clock), () => calls++);
  return Array.from({ length: ticks }, () => {
    calls = 0;
    advance(clock);
    return calls;
  });
}

const AN_HOUR = 216_000;

test.each([1000 / 60, 16, 17])('a timer of %d ms fires exactly once a tick', (delay) => {
  const calls = callsPerTick(({ setInterval }, count) => setInterval(count, delay), AN_HOUR);
  expect(new Set(calls)).toEqual(new Set([1]));
});

test('a 50 ms timer fires on every third tick', () => {
  const calls = callsPerTick(({ setInterval }, count) => setInterval(count, 50), AN_HOUR);
  expect(calls.every((count, index) => count === (index % 3 === 2 ? 1 : 0))).toBe(true);
});

test.each([1, 1000])('a fixed-step loop in units of %d ms updates exactly once a tick', (unit) => {
  const calls = callsPerTick(({ requestAnimationFrame }, count) => {
    let [last, owed] = [0, 0];
    requestAnimationFrame(function loop(now) {
      for (owed += (now - last) / unit; owed >= 1000 / 60 / unit; owed -= 1000 / 60 / unit) count();
      last = now;
      requestAnimationFrame(loop);
    });
  }, AN_HOUR);
  expect(new Set(calls)).toEqual(new Set([1]));
});

test('a chain of 10 ms timeouts keeps its pace', () => {
  const calls = callsPerTick(({ setTimeout }, count) => {
    setTimeout(function again() {
      count();
      setTimeout(again, 10);
    }, 10);
  }, 60);
  expect(calls.reduce((sum, count) => sum + count)).toBe(100);
});

test('a timer that is cleared by an earlier one in the same tick does not fire', () => {
  const calls = callsPerTick(({ setTimeout, clearTimeout }, count) => {
    const late = setTimeout(count, 9);
    setTimeout(() => clearTimeout(late), 5);
  }, 2);
  expect(calls).toEqual([0, 0]);
});

test('timers of one tick fire in the order that they are due, each at its own time', () => {
  const clock = new Clock();
  const { setInterval, setTimeout } = globalsOf(clock);
  const fired = [];
  setInterval(() => fired.push(`every ${clock.now}`), 6);
  for (const delay of [10, 3, 0]) setTimeout(() => fired.push(`once ${clock.now}`), delay);
  advance(clock);
  expect(fired).toEqual(['once 0', 'once 3', 'every 6', 'once 10', 'every 12']);
});

test('a chain of timeouts with no delay lets the tick end', () => {
  const calls = callsPerTick(({ setTimeout }, count) => {
    setTimeout(function again() {
      count();
      setTimeout(again);
    });
  }, 2);
  expect(calls).toEqual([10, 4]);
});

test('an id that has become text still clears its timer', () => {
  const calls = callsPerTick(({ setInterval, clearInterval }, count) => {
    clearInterval(String(setInterval(count, 10)));
  }, 2);
  expect(calls).toEqual([0, 0]);
});

test('dates follow the clock', () => {
  const clock = new Clock();
  const { Date: Virtual } = globalsOf(clock);
  const start = Virtual.now();
  expect(start).toBe(1e12);
  for (let tick = 0; tick < 60; tick++) advance(clock);
  expect(new Virtual() - start).toBe(1000);
  expect(new Virtual(5).getTime()).toBe(5);
});

test.each([30, 60, 75, 120, 144])('a jittery %d Hz screen gets 60 ticks a second', (hertz) => {
  const [pacer, random] = [new Pacer(), seededRandom(1)];
  const ticks = Array.from({ length: hertz * 10 }, (_, i) =>
    pacer.ticksAt((i * 1000) / hertz + random()),
  );
  expect(Math.abs(ticks.reduce((sum, count) => sum + count) - 600)).toBeLessThanOrEqual(1);
  if (hertz === 60) expect(new Set(ticks)).toEqual(new Set([1]));
});

test('time lost to a stall is not made up', () => {
  const pacer = new Pacer();
  expect([0, 5000, 5017].map((time) => pacer.ticksAt(time))).toEqual([1, 3, 1]);
});

test('random numbers repeat for a seed, and spread evenly', () => {
  const draw = (seed) => Array.from({ length: 10_000 }, seededRandom(seed));
  expect(draw(1)).toEqual(draw(1));
  expect(draw(1)[0]).not.toBe(draw(2)[0]);
  for (let tenth = 0; tenth < 10; tenth++) {
    const count = draw(3).filter((number) => Math.floor(number * 10) === tenth).length;
    expect(Math.abs(count - 1000)).toBeLessThan(110);
  }
});
