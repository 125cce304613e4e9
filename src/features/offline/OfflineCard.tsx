import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { pageLanguage } from '../../i18n/language';
import { offlineText } from '../../i18n/offline';
import { SavedCourse } from './saved-course';

export function OfflineCard(): JSX.Element {
  const text = offlineText();
  const course = useMemo(() => new SavedCourse(pageLanguage()), []);
  useEffect(() => void course.look(), []);
  const [state, fault, megabytes] = [
    course.state.value,
    course.fault.value,
    course.megabytes.value,
  ];
  const isBusy = state === 'looking' || state === 'saving';
  const act = (): unknown => isBusy || (state === 'saved' ? course.remove() : course.save());

  return (
    <section class="card offline-card" id="offline" aria-labelledby="offline-heading">
      <h2 id="offline-heading">{text.heading}</h2>
      <p class="muted">{state === 'impossible' ? text.impossible : text.intro}</p>
      {state !== 'impossible' && (
        <div class="row">
          {/* One button throughout, never `disabled`, so that it keeps the focus. */}
          <button type="button" class="button" aria-disabled={isBusy} onClick={act}>
            {state === 'saved' ? text.remove : text.save}
          </button>
          {state === 'saving' && <progress value={course.progress} aria-label={text.saving} />}
          {state === 'saved' && <span class="muted">{text.removeNote}</span>}
          {state === 'unsaved' && !fault && megabytes && (
            <span class="muted">{text.size(megabytes)}</span>
          )}
        </div>
      )}
      <div role="status">
        {state === 'saving' && <p class="notice">{text.saving}</p>}
        {state === 'saved' && (
          <p class="notice">
            <span>
              <strong>{text.saved}</strong> {text.install}
            </span>
          </p>
        )}
        {fault && <p class="notice warning">{text.faults[fault]}</p>}
      </div>
    </section>
  );
}
