import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { Work } from '../../core/work';
import { progressText } from '../../i18n/progress';
import { siteText } from '../../i18n/site';
import { lessonAddress } from '../../ui/address';
import { BrowserStore } from '../../workspace/saved-work/browser-store';
import { doneSteps, type LessonOutline } from '../../workspace/saved-work/outline';
import { loadProgressFile, saveProgressFile } from '../../workspace/saved-work/progress-file';
import { OfflineCard } from '../offline/OfflineCard';
import { LearnersCard } from './LearnersCard';

export function ProgressView({ lessons }: { lessons: LessonOutline[] }): JSX.Element {
  const text = progressText();
  const store = useMemo(() => new BrowserStore(), []);
  const works = useSignal<Work[]>([]);
  const outcome = useSignal<Awaited<ReturnType<typeof loadProgressFile>> | undefined>(undefined);
  const refresh = async (): Promise<void> => {
    works.value = await store.all();
  };
  useEffect(() => void refresh(), []);

  const load = async ({
    currentTarget: input,
  }: JSX.TargetedEvent<HTMLInputElement>): Promise<void> => {
    const [file] = input.files ?? [];
    if (file) outcome.value = await loadProgressFile(file, store);
    input.value = '';
    await refresh();
  };

  return (
    <div class="progress-page">
      <section class="card">
        <h2>{text.fileHeading}</h2>
        <p class="muted">{text.loadNote}</p>
        <div class="row">
          <button type="button" class="button primary" onClick={() => saveProgressFile(store)}>
            {text.save}
          </button>
          <label class="button">
            {text.load}
            <input type="file" class="visually-hidden" onChange={load} />
          </label>
        </div>
        <div role="status">
          {typeof outcome.value === 'number' && <p class="notice">{text.loaded(outcome.value)}</p>}
          {typeof outcome.value === 'string' && (
            <p class="notice warning">{text.faults[outcome.value]}</p>
          )}
        </div>
      </section>
      <LearnersCard />
      <OfflineCard />
      <section>
        <h2>{text.lessonsHeading}</h2>
        <ol class="lesson-progress">
          {lessons.map((lesson) => {
            const [done, all] = [doneSteps(lesson, works.value).length, lesson.steps.length];
            return (
              <li key={lesson.id}>
                <a href={lessonAddress(lesson.id)}>{lesson.title}</a>
                <progress value={done} max={all} aria-label={lesson.title} />
                <span class="muted">{siteText().stepsDone(done, all)}</span>
              </li>
            );
          })}
        </ol>
      </section>
    </div>
  );
}
