import { markBlanks } from '../exercise';
import { applyFences } from './fences';
import { LessonError, lineOf } from './lesson-error';
import { parseMarkdown, type Section, sections } from './markdown';
import { requireKnownBlanks } from './practice';
import { type Answer, type Exemption, finalFiles, type Lesson, type Step } from './types';

export const MUTANT_KINDS = ['sign', 'axis', 'constant', 'drop', 'move'] as const;
export const HARMLESS_KINDS = ['circles', 'text', 'background', 'log', 'names'] as const;

export interface Answers {
  answers: Answer[];
  exemptions: Exemption[];
}

const ANSWER = /^(?:right|wrong\s+([^\s:]+))\s*(?::|$)/;
const EXEMPTION = /^(equivalent|harmful)\s*:\s*\S/;
const ROWS = {
  equivalent: new RegExp(`^(any|${MUTANT_KINDS.join('|')}): *(.*[^*\\s].*)$`),
  harmful: new RegExp(`^(${HARMLESS_KINDS.join('|')})$`),
};
const ROW_ADVICE = {
  equivalent: `Write this as "kind: line of the solution". The kinds are any, ${MUTANT_KINDS.join(', ')}.`,
  harmful: `Write one of these on each line: ${HARMLESS_KINDS.join(', ')}.`,
};

/** Reads a lesson's answers.md. Throws `LessonError`. */
export function parseAnswers(text: string, lesson: Lesson): Answers {
  const found: Answers = { answers: [], exemptions: [] };
  const isPractice = lesson.steps.some(({ exercise }) => exercise);
  const { parts } = sections(parseMarkdown(isPractice ? markBlanks(text) : text), 2);
  for (const { title, line, body } of parts) {
    const step = lesson.steps.find(({ id }) => id === title);
    if (!step) throw new LessonError(line, `"${title}" is not the id of a step in this lesson.`);
    requireKnownBlanks(body, step.exercise);
    for (const section of sections(body, 3).parts) {
      const list = EXEMPTION.exec(section.title)?.[1] as keyof typeof ROWS | undefined;
      if (list) found.exemptions.push(...readExemptions(section, list, step));
      else found.answers.push(readAnswer(section, step));
    }
  }
  return found;
}

function readAnswer({ title, line, body }: Section, step: Step): Answer {
  const match = ANSWER.exec(title);
  if (!match) {
    throw new LessonError(
      line,
      'Start with "right:" or "wrong `message-id`:", or give a reason after "equivalent:" or "harmful:".',
    );
  }
  const { files, changed } = applyFences(finalFiles(step), body);
  if (changed.length === 0) throw new LessonError(line, 'Give this answer a diff or start fence.');
  return { stepId: step.id, title, line, files, messageId: match[1] };
}

function readExemptions(section: Section, list: keyof typeof ROWS, step: Step): Exemption[] {
  const fence = section.body.find((node) => node.type === 'code');
  if (!fence) throw new LessonError(section.line, 'List them in a "text" fence, one on each line.');
  return fence.value.split('\n').map((row, index) => {
    const line = lineOf(fence) + index + 1;
    const [, kind, pattern] = ROWS[list].exec(row.trim()) ?? [];
    if (!kind) throw new LessonError(line, ROW_ADVICE[list]);
    return { stepId: step.id, line, kind, pattern };
  });
}
