import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { sameFiles } from '../../../../core/program';
import { reviewText } from '../../../../i18n/review';
import { Button, Field } from '../../../../ui/components/controls';
import { lazy } from '../../../../ui/components/lazy';
import { usePromise } from '../../../../ui/components/use-promise';
import { LONGEST_NOTE } from '../../../links/limits';
import { asGivenTo, type Column, mayRun, statusOf } from '../columns';
import { WHOLE_WORK } from '../comments';
import type { Entry } from '../entry';
import type { Review } from '../review';
import { Findings, StepStatus } from './Findings';
import { Playing } from './Playing';

const FilesDiff = lazy(
  async () => (await import('../../../../workspace/components/FilesDiff')).FilesDiff,
);

interface Props {
  review: Review;
  entry: Entry;
  column: Column;
}

function Comment({
  review,
  entry,
  label,
  stepKey,
}: Omit<Props, 'column'> & { label: string; stepKey: string }): JSX.Element {
  const write = (comment: string): void => void review.comments.write(entry, stepKey, comment);
  return (
    <Field
      label={label}
      rows={2}
      maxLength={LONGEST_NOTE}
      value={review.comments.on(entry, stepKey)}
      onInput={write}
    />
  );
}

/** One step of one hand-in: its program running, what the checks saw, and its code. */
export function PupilStep({ review, entry, column: assigned }: Props): JSX.Element {
  const column = useMemo(() => asGivenTo(entry, assigned), [entry.id, assigned]);
  const text = reviewText();
  const { value: program } = usePromise(() => review.programOf(entry.id, column.key), []);
  const files = program?.files;
  const [isDared, setDared] = useState(false);
  const status = statusOf(entry, column);
  const starter = column.task?.starter ?? [];
  // One that is still waiting has not yet shown that it is safe.
  const runs = isDared || (status !== undefined && mayRun(entry, column));
  return (
    <div class="pupil-step">
      <div class="stack">
        <div class="picture">
          {program && runs && <Playing column={column} program={program} />}
          {files && !runs && (
            <div class="held">
              <p>{status ? text.notRun : text.notCheckedYet}</p>
              <Button onClick={() => setDared(true)}>{text.runAnyway}</Button>
            </div>
          )}
        </div>
        <Comment review={review} entry={entry} label={text.stepComment} stepKey={column.key} />
        <Comment review={review} entry={entry} label={text.wholeComment} stepKey={WHOLE_WORK} />
      </div>
      <div class="stack">
        <div class="row">
          <StepStatus entry={entry} column={column} />
          {status === 'unchecked' && column.task && (
            <Button onClick={() => review.checkAgain(entry, column.key)}>{text.checkAgain}</Button>
          )}
        </div>
        <Findings entry={entry} column={column} />
        {files && <h3>{text.changes}</h3>}
        {files &&
          (sameFiles(files, starter) ? (
            <p class="muted">{text.sameAsStarter}</p>
          ) : (
            <FilesDiff before={starter} after={files} />
          ))}
      </div>
    </div>
  );
}
