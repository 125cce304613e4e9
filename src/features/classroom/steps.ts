import { type StepTask, tasksOf } from '../../core/task';
import { practiceText } from '../../i18n/practice';
import { fetchLesson } from '../../workspace/fetch-lesson';
import type { Assignment } from '../links/format/contents';
import { lessonOf, starterOf, taskKey } from './assignment';

/** One thing that an assignment asks for, as the course has it today. */
export interface AssignedStep {
  key: string;
  title: string;
  /** Left out for a teacher's own task. */
  lessonTitle?: string;
  /** A teacher's own words. They are text, where a task's prose is HTML. */
  text?: string;
  /** Left out if the course no longer has the step. */
  task?: StepTask;
}

export async function stepsOf({
  steps,
  tasks,
}: Pick<Assignment, 'steps' | 'tasks'>): Promise<AssignedStep[]> {
  const lessons = await Promise.all([...new Set(steps.map(lessonOf))].map((id) => fetchLesson(id)));
  const known = lessons.flatMap((lesson) =>
    (lesson ? tasksOf(lesson) : []).map((task) => ({
      key: task.key,
      title: task.title,
      lessonTitle: task.exercise ? practiceText().practiceOf(lesson?.title ?? '') : lesson?.title,
      task,
    })),
  );
  const own = tasks.map((task) => {
    const { id, title, text } = task;
    const key = taskKey(task);
    return {
      key,
      title,
      text,
      task: { key, id, title, starter: starterOf(task), prose: '', instruction: '', afterword: '' },
    };
  });
  return [
    ...steps.map((key) => known.find((step) => step.key === key) ?? { key, title: key }),
    ...own,
  ];
}
