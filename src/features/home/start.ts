import { practiceText } from '../../i18n/practice';
import { siteText } from '../../i18n/site';
import { lessonAddress } from '../../ui/address';
import { element, pageData } from '../../ui/page-data';
import { lastStep } from '../../ui/storage/page-learner';
import { storeOf } from '../../workspace/saved-work/browser-store';
import { doneSteps, type LessonOutline } from '../../workspace/saved-work/outline';
import { startSky } from './sky';

export function startHome(): void {
  startSky(element<HTMLCanvasElement>('.hero canvas'), element('#pause'));
  storeOf().watchOthers(showProgress);
  void showProgress();
}

async function showProgress(): Promise<void> {
  const text = siteText();
  const { lessons, practice } =
    pageData<Record<'lessons' | 'practice', LessonOutline[]>>('outline');
  const last = lastStep();
  const lastLesson = [...lessons, ...practice].find(({ id }) => last?.startsWith(`${id}/`));
  if (last && lastLesson) {
    const link = element<HTMLAnchorElement>('#begin');
    link.href = lessonAddress(last);
    link.textContent = text.continue;
    link.title = lastLesson.title;
  }
  const works = await storeOf().all();
  for (const lesson of lessons) {
    const [value, max] = [doneSteps(lesson, works).length, lesson.steps.length];
    const bar = element(`[data-lesson="${CSS.escape(lesson.id)}"] progress`);
    Object.assign(bar, { value, max, hidden: value === 0, ariaLabel: text.stepsDone(value, max) });
    bar.parentElement?.classList.toggle('finished', value === max);
  }
  const done = practice.flatMap((exercises) => {
    const ids = doneSteps(exercises, works);
    element(`[data-practice="${CSS.escape(exercises.id)}"]`).textContent =
      ids.length > 0 ? `, ${practiceText().exercisesDone(ids.length, exercises.steps.length)}` : '';
    return ids.map((id) => `${exercises.id}/${id}`);
  });
  for (const mark of document.querySelectorAll<HTMLElement>('[data-exercise]'))
    mark.classList.toggle('finished', done.includes(mark.dataset.exercise ?? ''));
}
