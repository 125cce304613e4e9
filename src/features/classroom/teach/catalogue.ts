import type { Lesson } from '../../../core/lesson/types';
import { fingerprint, stepChecksum, stepKey } from '../assignment';
import type { Catalogue } from './assignment-form';

/** What the teachers' page takes from the course, at build time. */
export function catalogueOf(chapters: { title: string; lessons: Lesson[] }[]): Catalogue {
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
