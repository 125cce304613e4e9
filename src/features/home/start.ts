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
  const lessons = pageData<LessonOutline[]>('outline');
  const last = lastStep();
  const lastLesson = lessons.find(({ id }) => last?.startsWith(`${id}/`));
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
}
