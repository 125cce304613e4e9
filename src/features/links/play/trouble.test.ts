import { expect, test } from 'vitest';
import { rejectionIn, troubleWith } from './trouble';

const error = (message, inPromise) => ({
  kind: 'error',
  name: 'Error',
  message,
  inPromise,
  frame: 9,
});
const [thrown, rejected] = [error('jumpp is not defined', false), error('Not allowed', true)];
const warning = { kind: 'missingAsset', address: 'cat.png', frame: 0 };

test('a program that plays on is not covered, though a rejected promise is told', () => {
  expect(troubleWith([warning, rejected], true)).toBeUndefined();
  expect(rejectionIn([warning, rejected]).detail).toBe('Not allowed');
  expect(rejectionIn([warning, thrown])).toBeUndefined();
});

test('what has stopped a program is told, whatever came before it', () => {
  expect(troubleWith([warning, rejected, thrown], true).detail).toBe('jumpp is not defined');
  expect(troubleWith([{ kind: 'extrasBlocked' }], false).words).toContain('connection');
});
