import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { z } from 'zod';
import { parseAnswers } from '../lesson/answers';
import { inFile, LessonError } from '../lesson/lesson-error';
import { frontMatter, parseMarkdown, type Section, sections } from '../lesson/markdown';
import { parseLesson } from '../lesson/parse';
import type { Answer, Lesson } from '../lesson/types';

export interface CourseLesson extends Lesson {
  /** Its README.md. */
  path: string;
  answers: Answer[];
}

export interface Chapter {
  title: string;
  summary: string;
  lessons: CourseLesson[];
}

export type Term = Section & { path: string };

export interface Course {
  chapters: Chapter[];
  lessons: CourseLesson[];
  glossary: Term[];
  /** A lesson with a mistake is left out of the course. */
  mistakes: LessonError[];
}

const chapterSchema = z.object({ title: z.string(), summary: z.string().default('') });

export const idOfFolder = (folder: string): string => basename(folder).replace(/^\d+-/, '');

/** Reads the lessons in `root`, which may stand in chapter folders or straight in it. */
export function loadCourse(root: string): Course {
  const course: Course = { chapters: [], lessons: [], glossary: [], mistakes: [] };

  const read = <T>(path: string, parse: (text: string) => T): T | undefined => {
    if (!existsSync(path)) return undefined;
    try {
      return inFile(path, () => parse(readFileSync(path, 'utf8')));
    } catch (error) {
      if (!(error instanceof LessonError)) throw error;
      course.mistakes.push(error);
      return undefined;
    }
  };

  const readLesson = (folder: string): CourseLesson[] => {
    const id = idOfFolder(folder);
    const path = join(folder, 'README.md');
    const lesson = read(path, (text) => {
      const twin = course.lessons.find((other) => other.id === id);
      if (twin)
        throw new LessonError(1, `Rename this folder: ${twin.path} has the id "${id}" too.`);
      return parseLesson(id, text, course.lessons);
    });
    if (!lesson) return [];
    const answers = read(join(folder, 'answers.md'), (text) => parseAnswers(text, lesson)) ?? [];
    const located = { ...lesson, path, answers };
    course.lessons.push(located);
    return [located];
  };

  for (const folder of [root, ...subfolders(root).filter(isChapter)]) {
    const lessonFolders = subfolders(folder).filter((each) => !isChapter(each));
    const lessons = lessonFolders.flatMap(readLesson);
    const path = join(folder, 'glossary.md');
    const terms = read(path, (text) => sections(parseMarkdown(text), 2).parts) ?? [];
    course.glossary.push(...terms.map((term) => ({ ...term, path })));
    if (lessons.length === 0) continue;
    const readHeading = (text: string) => frontMatter(parseMarkdown(text), chapterSchema);
    const heading = folder === root ? undefined : read(join(folder, 'README.md'), readHeading);
    course.chapters.push({ title: '', summary: '', ...heading, lessons });
  }
  read(join(root, 'published.txt'), (text) => {
    if (course.mistakes.length === 0) requirePublished(text, course.lessons);
  });
  return course;
}

/** Links and drafts name steps by their keys, so a key that has been published must stay. */
function requirePublished(list: string, lessons: Lesson[]): void {
  const keys = new Set(stepKeys(lessons));
  const lines = list.split('\n').map((line) => line.trim());
  const index = lines.findIndex((key) => key && !keys.has(key));
  if (index < 0) return;
  throw new LessonError(
    index + 1,
    `"${lines[index]}" has been published, and links and drafts name it. Give it its id back.`,
  );
}

export function stepKeys(lessons: Lesson[]): string[] {
  return lessons.flatMap((lesson) => lesson.steps.map((step) => `${lesson.id}/${step.id}`));
}

function isChapter(folder: string): boolean {
  return (
    existsSync(join(folder, 'glossary.md')) ||
    subfolders(folder).some((each) => existsSync(join(each, 'README.md')))
  );
}

function subfolders(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && !/^(\.|node_modules$)/.test(entry.name))
    .map(({ name }) => join(folder, name))
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
}
