import { applyFences } from './fences';
import { LessonError } from './lesson-error';
import { parseMarkdown, sections } from './markdown';
import { type Answer, finalFiles, type Lesson } from './types';

const HEADING = /^(?:right|wrong\s+([^\s:]+))\s*(?::|$)/;

/** Reads a lesson's answers.md. Throws `LessonError`. */
export function parseAnswers(text: string, lesson: Lesson): Answer[] {
  return sections(parseMarkdown(text), 2).parts.flatMap(({ title: stepId, line, body }) => {
    const step = lesson.steps.find(({ id }) => id === stepId);
    if (!step) throw new LessonError(line, `"${stepId}" is not the id of a step in this lesson.`);

    return sections(body, 3).parts.map(({ title, line, body }) => {
      const match = HEADING.exec(title);
      if (!match) throw new LessonError(line, 'Start with "right:" or "wrong `message-id`:".');
      const { files, changed } = applyFences(finalFiles(step), body);
      if (changed.length === 0)
        throw new LessonError(line, 'Give this answer a diff or start fence.');
      return { stepId, title, line, files, messageId: match[1] };
    });
  });
}
