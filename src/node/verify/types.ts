import { firstVariant } from '../../core/lesson/practice';
import { finalFiles } from '../../core/lesson/types';
import { type Files, sameFiles } from '../../core/program';
import type { CourseLesson } from '../course/load';
import { typeErrors } from '../course/type-check';
import { atStep } from './findings';

/** What strict TypeScript objects to in a lesson, each as `path:line: message`. */
export function typeFindings(lesson: CourseLesson): string[] {
  let checked: Files = [];
  return lesson.steps.map(firstVariant).flatMap((step) => {
    const files = finalFiles(step);
    const findings = sameFiles(files, checked)
      ? []
      : typeErrors(files).map((error) => `type error: ${error}`);
    checked = files;
    // An exercise's starter may use what the learner has yet to write, or have the mistake to mend.
    const inStarter = step.solution && !step.exercise ? typeErrors(step.starter) : [];
    if (!lesson.typeErrors.includes(step.id)) {
      findings.push(...inStarter.map((error) => `the starter has: ${error}`));
    } else if (inStarter.length === 0) findings.push('the starter should have a type error.');
    return findings.map((finding) => atStep(lesson, step, finding));
  });
}
