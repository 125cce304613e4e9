// A lesson's practice is a lesson of its own, so drafts, links and assignments name it as one.

const SUFFIX = '.practice';

export const practiceIdOf = (lessonId: string): string => lessonId + SUFFIX;

export const isPracticeId = (id: string): boolean => id.endsWith(SUFFIX);

/** The folder of a lesson's page, or of its practice's. */
export function pagePathOf(id: string): string {
  return isPracticeId(id) ? `practice/${id.slice(0, -SUFFIX.length)}/` : `lessons/${id}/`;
}
