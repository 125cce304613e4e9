import type { Files } from '../../core/program';
import { type Task, tasksOf } from '../../core/task';
import type { Language } from '../../i18n/language';
import { listingOf } from './code-lines';
import type { OpeningServices } from './open-work';

const commentsIn = (files: Files): string[] =>
  [...listingOf(files).values()].flat().flatMap(({ comment }) => comment?.text ?? []);

const commentsOf = ({ starter, solution }: Task): string[] =>
  [starter, solution?.files ?? []].flatMap(commentsIn);

function languageOf(comment: string): Language {
  if (/\p{Script=Hangul}/u.test(comment)) return 'ko';
  return /[\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Han}]/u.test(comment) ? 'ja' : 'en';
}

/**
 * A draft that was begun in another language has that language's comments, which are not the
 * learner's changes. This gives it the ones that `step` has.
 */
export async function withPageComments(
  draft: Files,
  step: Task,
  fetchLesson: OpeningServices['fetchLesson'],
): Promise<Files> {
  const [own, mine] = [commentsOf(step), new Set(commentsIn(draft))];
  const lacking = new Set(own.filter((comment) => !mine.has(comment)).map(languageOf));
  const strange = new Set([...mine].filter((comment) => !own.includes(comment)).map(languageOf));
  const translations = new Map<string, string | undefined>();
  for (const language of strange) {
    if (![...lacking].some((other) => other !== language)) continue;
    // A course saved for offline has one language. The comments then count as the learner's own.
    const lesson = await fetchLesson(step.key.split('/')[0] ?? '', language).catch(() => undefined);
    const twin = lesson && tasksOf(lesson).find(({ key }) => key === step.key);
    for (const [index, comment] of (twin ? commentsOf(twin) : []).entries()) {
      translations.set(comment, own[index]);
    }
  }
  if (translations.size === 0) return draft;
  return [...listingOf(draft)].map(([name, lines]) => {
    const translated = lines.map(({ text, comment }) =>
      comment ? text.replace(comment.text, (was) => translations.get(was) ?? was) : text,
    );
    return { name, text: translated.join('') };
  });
}
