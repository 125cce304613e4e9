import { expect, test } from 'vitest';
import { parseLesson } from './parse';

const fence = (code: string) => `\`\`\`js inspect\n${code}\n\`\`\``;
const lesson = (...steps: string[]) =>
  parseLesson(
    'boids',
    `---\ntitle: Boids\n---\n\n## Start\n\n\`\`\`js start\nlet x;\n\`\`\`\n${steps
      .map((body, index) => `\n## Step ${index}\n\n${body}\n`)
      .join('')}`,
  );

test('a declaration holds from its step until another replaces it, and is not shown', () => {
  const [seek, flee] = ["force('seek', () => 0);", "force('flee', () => 0);"];
  const { steps } = lesson(fence(seek), 'Words.', fence(flee));
  expect(steps.map(({ inspect }) => inspect)).toEqual([undefined, seek, seek, flee]);
  expect(steps[1]?.prose).toEqual([]);
});

test('a force with no label is refused, with the ids that have one', () => {
  expect(() => lesson(fence("force('Seeking', () => 0);"))).toThrow(/alignment, cohesion/);
});

test('a declaration that does not parse is refused', () => {
  expect(() => lesson(fence('force('))).toThrow(/Mend this fence/);
});
