// What the teachers' pages take from the course, at build time.
import type { Course, CourseLesson } from '../../node/course/load';
import type { StepHtml } from '../../node/course/render-lesson';
import { fingerprint, stepChecksum, stepKey } from './assignment';
import type { Catalogue } from './teach/assignment-form';

export function catalogueOf({ chapters }: Course): Catalogue {
  return chapters.map(({ title, lessons }) => ({
    title,
    lessons: lessons.map(({ id, title, minutes, steps }) => ({
      id,
      title,
      minutes,
      steps: steps.map((step) => ({
        key: stepKey(id, step.id),
        title: step.title,
        fingerprint: fingerprint(stepChecksum(step.starter, step.goals)),
      })),
    })),
  }));
}

export interface UsualMistake {
  /** What the pupil did, from the lesson's wrong answers, which are in English only. */
  slips: string[];
  /** What Fledge tells the pupil, as HTML. */
  message: string;
}

/** For each step that has any, the mistakes that its goals know how to spot. */
export function usualMistakes(
  lesson: CourseLesson,
  html: StepHtml[],
): { title: string; mistakes: UsualMistake[] }[] {
  const steps = lesson.steps.map(({ id, title }, index) => {
    const messages = html[index]?.goals.flatMap((goal) => Object.entries(goal.messages)) ?? [];
    const mistakes = [...new Map(messages)].map(([messageId, message]) => ({
      slips: lesson.answers
        .filter((answer) => answer.stepId === id && answer.messageId === messageId)
        .map((answer) => answer.title.replace(/^wrong[^:]*:\s*/, '')),
      message: message.replace(/\{\w+\}/g, '…'),
    }));
    const proven = mistakes.filter(({ slips }) => slips.length > 0);
    return { title, mistakes: proven.length > 0 ? proven : mistakes };
  });
  return steps.filter(({ mistakes }) => mistakes.length > 0);
}
