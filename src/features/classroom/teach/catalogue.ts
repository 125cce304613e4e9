import type { Lesson } from '../../../core/lesson/types';
import { practiceIdOf } from '../../../core/practice-id';
import type { Language } from '../../../i18n/language';
import { practiceText } from '../../../i18n/practice';
import { fingerprint, stepChecksum, stepKey } from '../assignment';
import type { Catalogue, CatalogueLesson } from './assignment-form';

/** Rough, for a class. */
const MINUTES = { predict: 3, mend: 5, match: 8, write: 10, build: 40 };

interface Course {
  language: Language;
  chapters: { title: string; lessons: Lesson[] }[];
  practice: Lesson[];
}

/** What the teachers' page takes from the course, at build time. A lesson's practice follows it. */
export function catalogueOf({ language, chapters, practice }: Course): Catalogue {
  const text = practiceText(language);
  const entryOf = ({ id, title, minutes = 0, steps }: Lesson): CatalogueLesson => ({
    id,
    title: steps[0]?.exercise ? text.practiceOf(title) : title,
    steps: steps.map(({ exercise, ...step }) => ({
      key: stepKey(id, step.id),
      title: step.title,
      label: exercise && `${text.kinds[exercise.kind]} · ${text.levels[exercise.level]}`,
      minutes: exercise ? MINUTES[exercise.kind] : Math.round((10 * minutes) / steps.length) / 10,
      fingerprint: fingerprint(stepChecksum({ ...step, exercise })),
    })),
  });
  return chapters.map(({ title, lessons }) => ({
    title,
    lessons: lessons
      .flatMap((lesson) => [lesson, ...practice.filter(({ id }) => id === practiceIdOf(lesson.id))])
      .map(entryOf),
  }));
}
