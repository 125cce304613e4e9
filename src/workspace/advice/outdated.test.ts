import { expect, test } from 'vitest';
import { explain } from './explain';
import { outdated } from './outdated';

const main = (text: string) => [{ name: 'main.js', text }];

test('advice about an earlier text follows its line, and offers no Fix', () => {
  const before = main('a();\nif (x = 1) b();');
  const [advice] = explain(before, []);
  expect(advice.fixed).toBeDefined();
  expect(outdated(advice, before, main('c();\n\na();\nif (x = 1) b();'))).toMatchObject({
    place: { line: 4 },
    spans: [{ from: 17, to: 18 }],
    fixed: undefined,
  });
  expect(outdated(advice, before, main('a();\nif (x = 1) b();\nc();')).place?.line).toBe(2);
});
