import type { Answer, Lesson, StepHtml } from '../../core/lesson/types';

export interface UsualMistake {
  /** What the pupil did, from the lesson's wrong answers, which are in English only. */
  wrongAnswers: string[];
  /** What Fledge tells the pupil, as HTML. */
  message: string;
}

/** For each step that has any, the mistakes that its goals know how to spot. */
export function usualMistakes(
  lesson: Lesson & { answers: Answer[] },
  html: StepHtml[],
): { title: string; mistakes: UsualMistake[] }[] {
  const steps = lesson.steps.map(({ id, title }, index) => {
    const messages = html[index]?.goals.flatMap((goal) => Object.entries(goal.messages)) ?? [];
    const mistakes = [...new Map(messages)].map(([messageId, message]) => ({
      wrongAnswers: lesson.answers
        .filter((answer) => answer.stepId === id && answer.messageId === messageId)
        .map((answer) => answer.title.replace(/^wrong[^:]*:\s*/, '')),
      message: message.replace(/\{\w+\}/g, '…'),
    }));
    const illustrated = mistakes.filter(({ wrongAnswers }) => wrongAnswers.length > 0);
    return { title, mistakes: illustrated.length > 0 ? illustrated : mistakes };
  });
  return steps.filter(({ mistakes }) => mistakes.length > 0);
}
