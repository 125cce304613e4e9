// A lesson's practice is a lesson of its own, so drafts, links and assignments name it as one.

const SUFFIX = '.practice';

export const practiceIdOf = (lessonId: string): string => lessonId + SUFFIX;

export const isPracticeId = (id: string): boolean => id.endsWith(SUFFIX);

/** The lesson that an id, its own or its practice's, belongs to. */
export const lessonIdOf = (id: string): string =>
  isPracticeId(id) ? id.slice(0, -SUFFIX.length) : id;

/** The folder of a lesson's page, or of its practice's. */
export function pagePathOf(id: string): string {
  return `${isPracticeId(id) ? 'practice' : 'lessons'}/${lessonIdOf(id)}/`;
}
