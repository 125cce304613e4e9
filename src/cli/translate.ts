import { readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { stringify } from 'yaml';
import type { Course, CourseLesson } from '../course/load';
import { renderLesson } from '../course/render-lesson';
import { hashOfTerm, translateCourse, translationPath } from '../course/translate';
import type { Language } from '../i18n/language';
import { LessonError } from '../lesson/lesson-error';
import { outlineForTranslation } from '../lesson/translation/outline';
import { labelsIn } from '../lesson/translation/phrases';
import { commentsOf, figuresOf } from '../lesson/translation/translate-lesson';
import { hashOfStep } from '../lesson/translation/words';

/** Prints the outlines asked for or, with no ids, what the translation lacks. False if it lacks any. */
export function translate(course: Course, language: Language, ids: string[]): boolean {
  const findings = ids.length > 0 ? [] : translationFindings(course, language);
  for (const finding of findings) console.error(finding);
  printOutlines(course, language, ids);
  return findings.length === 0;
}

/** Prints the English of each lesson, or of `glossary`, in the shape that its translation takes. */
function printOutlines(course: Course, language: Language, ids: string[]): void {
  const print = (path: string, frontMatter: string, hashes: string[]): void => {
    const outline = outlineForTranslation(readFileSync(path, 'utf8'), hashes);
    console.log(
      `==> ${relative('.', translationPath(path, language))}\n${frontMatter}${outline}\n`,
    );
  };
  for (const lesson of course.lessons.filter(({ id }) => ids.includes(id))) {
    print(lesson.path, `---\n${frontMatterOf(lesson)}---\n\n`, lesson.steps.map(hashOfStep));
  }
  if (!ids.includes('glossary')) return;
  for (const path of new Set(course.glossary.map((term) => term.path))) {
    print(path, '', course.glossary.filter((term) => term.path === path).map(hashOfTerm));
  }
}

function frontMatterOf({ title, summary, aim, steps, path }: CourseLesson): string {
  const table = (phrases: string[]): object | undefined =>
    phrases.length > 0 ? Object.fromEntries(phrases.map((phrase) => [phrase, phrase])) : undefined;
  const figures = steps.flatMap(figuresOf).filter((name) => name.endsWith('.svg'));
  const labels = figures.flatMap((name) =>
    labelsIn(readFileSync(join(dirname(path), name), 'utf8')),
  );
  const comments = table(steps.flatMap(commentsOf));
  return stringify({ title, summary, aim, comments, labels: table(labels) }, { lineWidth: 0 });
}

/** A translation's mistakes, and what it lacks, each as `path:line: message`. */
export function translationFindings(english: Course, language: Language): string[] {
  const course = translateCourse(english, language);
  const findings = [...course.mistakes.map(String), ...course.gaps];
  for (const lesson of course.lessons) {
    try {
      renderLesson(lesson, course, '/');
    } catch (error) {
      if (!(error instanceof LessonError)) throw error;
      findings.push(String(error));
    }
  }
  return findings;
}
