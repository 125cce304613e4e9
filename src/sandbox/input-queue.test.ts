import { expect, test } from 'vitest';
import type { Input } from '../core/report';
import { InputQueue } from './input-queue';

const key = (type: 'keydown' | 'keyup', code: string): Input => ({
  type,
  code,
  key: code,
  keyCode: 0,
  repeat: false,
  shiftKey: false,
});
const recording = [
  { tick: 1, input: key('keydown', 'KeyA') },
  { tick: 9, input: key('keyup', 'KeyA') },
];

test('a recording plays each input at its tick, and is not recorded again', () => {
  const queue = new InputQueue(recording);
  expect([1, 2, 9].map((tick) => queue.dueAt(tick).length)).toEqual([1, 0, 1]);
  expect(queue.take()).toEqual([]);
});

test('live input ends the recording, and lets go of the keys that it held', () => {
  const queue = new InputQueue(recording);
  queue.dueAt(1);
  queue.add(key('keydown', 'KeyB'));
  const due = queue.dueAt(2);
  expect(due).toEqual([key('keyup', 'KeyA'), key('keydown', 'KeyB')]);
  expect(queue.take()).toEqual(due.map((input) => ({ tick: 2, input })));
  expect(queue.dueAt(9)).toEqual([]);
});

test('a paused program hears only the release of a key that was pressed live', () => {
  const queue = new InputQueue(recording);
  queue.dueAt(1);
  queue.add(key('keydown', 'KeyB'));
  expect(queue.cannotBeMissed(key('keyup', 'KeyB'))).toBe(true);
  expect(queue.cannotBeMissed(key('keydown', 'KeyB'))).toBe(false);
  expect(queue.cannotBeMissed(key('keyup', 'KeyA'))).toBe(false);
});
