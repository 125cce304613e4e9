import type { Work } from '../../core/work';

/** As much of a lesson as is needed to show progress through it. */
export interface LessonOutline {
  id: string;
  title: string;
  steps: { id: string; hasGoals: boolean }[];
}

/** A step with goals is done once they have passed, and any other once it has been opened. */
export function doneSteps(lesson: LessonOutline, works: Work[]): string[] {
  const byTask = new Map(works.map((work) => [work.task, work]));
  return lesson.steps
    .filter(({ id, hasGoals }) => {
      const work = byTask.get(`${lesson.id}/${id}`);
      return hasGoals ? work?.passed : work;
    })
    .map(({ id }) => id);
}

export function outlineOf(lesson: {
  id: string;
  title: string;
  steps: { id: string; goals: unknown[] }[];
}): LessonOutline {
  const steps = lesson.steps.map(({ id, goals }) => ({ id, hasGoals: goals.length > 0 }));
  return { id: lesson.id, title: lesson.title, steps };
}
