import { finalFiles, type Lesson } from '../../core/lesson/types';
import type { LessonData } from '../../core/task';

/**
 * The lessons that a lesson's files come from, at any remove, nearest first. If one is the lesson
 * just before, all its files count, so that Next drops no change without a word.
 */
export function inheritedFrom(lesson: Lesson, course: Lesson[]): LessonData['from'] {
  const before = course[course.findIndex(({ id }) => id === lesson.id) - 1];
  const found = new Map<Lesson, Set<string>>();
  const follow = (heir: Lesson, wanted?: string): void => {
    for (const [id, name] of heir.from.map((source) => source.split('/'))) {
      const source = course.find((each) => each.id === id);
      const last = source?.steps.at(-1);
      if (!source || !last) continue;
      for (const file of finalFiles(last)) {
        const isTaken = !name || name === file.name || (heir === lesson && source === before);
        if (!isTaken || (wanted && wanted !== file.name)) continue;
        found.set(source, (found.get(source) ?? new Set<string>()).add(file.name));
        follow(source, file.name);
      }
    }
  };
  follow(lesson);
  if (found.size === 0) return undefined;
  return course
    .filter((each) => found.has(each))
    .reverse()
    .map((each) => [each.id, ...(found.get(each) ?? [])]);
}
