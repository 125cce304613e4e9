import { pagePathOf } from '../core/practice-id';
import type { LessonData } from '../core/task';
import type { Language } from '../i18n/language';
import { dataAddress } from '../ui/page-data';
import { isSuperseded } from '../ui/superseded';

/** Nothing if this site has no such lesson. Rejects if it cannot be reached. */
export async function fetchLesson(
  id: string,
  language?: Language,
): Promise<LessonData | undefined> {
  const response = await fetch(
    dataAddress(`${pagePathOf(encodeURIComponent(id))}lesson.json`, language),
  );
  if (response.status === 404 && !(await isSuperseded())) return undefined;
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return response.json();
}
