import { readFence } from '../../core/lesson/fences';
import { inFile } from '../../core/lesson/lesson-error';
import { renderBlocks, renderInline, type Surroundings } from '../../core/lesson/render';
import type { Step, StepHtml } from '../../core/lesson/types';
import type { Course, CourseLesson } from './load';
import { surroundingsOf } from './surroundings';

/** Throws `LessonError` for a link or picture that leads nowhere. */
export function renderLesson(lesson: CourseLesson, course: Course, base: string): StepHtml[] {
  const { path, labels } = lesson.translation ?? { path: lesson.path };
  return inFile(path, () =>
    lesson.steps.map((step) =>
      renderStep(
        step,
        surroundingsOf(lesson.path, course, base, step.untranslated ? undefined : labels),
      ),
    ),
  );
}

function renderStep(step: Step, surroundings: Surroundings): StepHtml {
  // The editor shows a `start` fence, so on screen the block before one is the last.
  const last = step.prose.findLast(
    (node) => node.type !== 'code' || readFence(node).role !== 'start',
  );
  const setsTask =
    (step.goals.length > 0 || step.exercise) &&
    last?.type === 'paragraph' &&
    last.children[0]?.type === 'strong';
  return {
    prose: renderBlocks(
      setsTask ? step.prose.filter((node) => node !== last) : step.prose,
      surroundings,
    ),
    instruction: setsTask ? renderBlocks([last], surroundings) : '',
    goals: step.goals.map(({ label, messages }) => ({
      label: renderInline(label, surroundings),
      messages: Object.fromEntries(
        Object.entries(messages).map(([id, text]) => [id, renderInline(text, surroundings)]),
      ),
    })),
    afterword: renderBlocks(step.afterword, surroundings),
    hints: step.hints.map((hint) => renderBlocks(hint, surroundings)),
    solution: step.solution && renderBlocks(step.solution.prose, surroundings),
  };
}
