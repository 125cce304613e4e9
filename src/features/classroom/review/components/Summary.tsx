import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { assignmentText } from '../../../../i18n/assignment';
import { reviewText } from '../../../../i18n/review';
import { Button } from '../../../../ui/components/controls';
import { Dialog } from '../../../../ui/components/Dialog';
import { download } from '../../../../ui/download';
import { fileName } from '../../../../ui/file-name';
import { deadline } from '../../assignment';
import { marksCsv } from '../reports';
import type { Review } from '../review';

function EraseButton({ review }: { review: Review }): JSX.Element {
  const text = reviewText();
  const [state, setState] = useState<'asking' | 'failed'>();
  const close = (): void => setState(undefined);
  const erase = async (): Promise<void> => setState((await review.erase()) ? undefined : 'failed');
  const actions = (
    <>
      <Button onClick={close}>{text.cancel}</Button>
      <Button look="danger" onClick={erase}>
        {text.eraseAll}
      </Button>
    </>
  );
  return (
    <>
      <Button look="danger" onClick={() => setState('asking')}>
        {text.erase}
      </Button>
      {state && (
        <Dialog title={text.eraseTitle} onClose={close} actions={actions}>
          <p>{text.eraseText}</p>
          {state === 'failed' && (
            <p class="notice warning" role="alert">
              {text.notErased}
            </p>
          )}
        </Dialog>
      )}
    </>
  );
}

export function Summary({ review }: { review: Review }): JSX.Element | null {
  const text = reviewText();
  if (review.entries.value.length === 0) return null;
  const plan = review.plan.value;
  const due = plan && deadline(plan);
  const { done, total } = review.progress.value;
  const exportCsv = (): void =>
    download(fileName([plan?.title ?? ''], 'csv'), marksCsv(review), 'text/csv;charset=utf-8');
  return (
    <div class="summary row">
      <div>
        {plan && <h2>{plan.title}</h2>}
        <small>
          {text.pupils(review.pupils.value.length)}
          {due && ` · ${assignmentText().due(due)}`}
        </small>
      </div>
      {done < total && (
        <label class="checking">
          {text.checking(done, total)}
          <progress value={done} max={total} />
        </label>
      )}
      <small role="status">{total > 0 && done === total && text.checked}</small>
      <Button onClick={exportCsv}>{text.export}</Button>
      <EraseButton review={review} />
    </div>
  );
}
