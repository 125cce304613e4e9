import { decode } from '@jridgewell/sourcemap-codec';
import { transform } from 'esbuild';
import { expect, test } from 'vitest';
import { originalPlace } from '../../core/source-map';
import { compactMappings } from './compact-mappings';

const TYPESCRIPT = `interface Dot { x: number }
class Ball {
  constructor(private readonly size: number, public dot: Dot = { x: 1e3 }) {}
  grow(by: number): void { this.dot.x += (by as number)   *this.size; }
}
const balls: Ball[] = [new Ball(2),
  new Ball(3)]; // ボール
for (const ball of balls) console.log('é🐦', ball!.grow(1));
`;

test('compact mappings lead from each name to the same name', async () => {
  const { code, map } = await transform(TYPESCRIPT, { loader: 'ts', sourcemap: 'external' });
  const { mappings } = JSON.parse(map);
  const compact = compactMappings(code, mappings);
  expect(decode(compact).flat().length).toBeLessThan(decode(mappings).flat().length * 0.6);
  const names = code
    .split('\n')
    .flatMap((text, row) =>
      [...text.matchAll(/\b(grow|by|Ball|balls?|console|log)\b/g)].map((match) => ({ row, match })),
    );
  expect(names).toHaveLength(13);
  for (const { row, match } of names) {
    const { line, column } = originalPlace(
      { file: '', line: row + 1, column: match.index },
      compact,
    );
    expect(TYPESCRIPT.split('\n')[line - 1].slice(column, column + match[0].length)).toBe(match[0]);
  }
});
