import { expect, test } from 'vitest';
import { checksum, hashOfText } from './hash';

test.each([
  ['ball', 'pavl5v', 881791844],
  ['공 ボール', '11az13w', 299741017],
  ['🐍', 'okl91p', 3358497279],
])('%s hashes as it did in version 0.1.0', (text, ofFile, inLink) => {
  expect([hashOfText(`a\n${text}`), checksum(text)]).toEqual([ofFile, inLink]);
});
