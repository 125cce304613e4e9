import { parse } from 'acorn';
import { simple } from 'acorn-walk';
import type { Code, RootContent } from 'mdast';
import { RULES } from '../rules';
import { isFence } from './fences';
import { LessonError, lineOf } from './lesson-error';

/** The code of a step's `js inspect` fences, if it has any. Throws for a mistake in one. */
export function readInspect(body: RootContent[]): string | undefined {
  const fences = body.filter(isFence('inspect'));
  for (const fence of fences) {
    simple(parseFence(fence), {
      CallExpression({ callee, arguments: [id], loc }) {
        if (callee.type !== 'Identifier' || callee.name !== 'force') return;
        if (id?.type === 'Literal' && RULES.some((rule) => rule === id.value)) return;
        const line = lineOf(fence) + (loc?.start.line ?? 0);
        throw new LessonError(line, `Name this force as one of: ${RULES.join(', ')}.`);
      },
    });
  }
  return fences.length > 0 ? fences.map(({ value }) => value).join('\n') : undefined;
}

function parseFence(fence: Code): ReturnType<typeof parse> {
  try {
    return parse(fence.value, { ecmaVersion: 'latest', locations: true });
  } catch (error) {
    const { loc, message } = error as SyntaxError & { loc: { line: number } };
    throw new LessonError(lineOf(fence) + loc.line, `Mend this fence's JavaScript: ${message}`);
  }
}
