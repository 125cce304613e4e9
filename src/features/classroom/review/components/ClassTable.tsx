import type { JSX } from 'preact';
import { reviewText } from '../../../../i18n/review';
import { type Column, hasChanged } from '../columns';
import { hasGoals, isLate, passedCount } from '../reports';
import type { Review } from '../review';
import { StepStatus } from './Findings';
import type { Focus } from './PupilDialog';
import { useLatestIds, usePupil } from './use-pupils';

interface Props {
  review: Review;
  onOpen(focus: Focus): void;
}

function Row({ review, onOpen, id }: Props & { id: string }): JSX.Element | null {
  const { entry, versions } = usePupil(review, id);
  if (!entry) return null;
  const text = reviewText();
  const columns = review.columns.value;
  const marked = columns.filter(hasGoals).length;
  const facts = [
    marked > 0 && text.score(passedCount(entry, columns), marked),
    versions > 1 && text.version(versions),
    isLate(entry, review.plan.value) && text.late,
  ];
  return (
    <tr>
      <th scope="row">
        <bdi>{entry.name}</bdi> <small>{facts.filter(Boolean).join(' · ')}</small>
      </th>
      {columns.map((column) => (
        <td key={column.key}>
          <button type="button" onClick={() => onOpen({ id: entry.id, key: column.key })}>
            <StepStatus entry={entry} column={column} />
          </button>
        </td>
      ))}
    </tr>
  );
}

function ChangedFlag({ review, column }: { review: Review; column: Column }): JSX.Element | null {
  const isChanged = review.pupils.value.some(({ latest }) => hasChanged(latest, column));
  return isChanged ? <small class="flag"> {reviewText().changed}</small> : null;
}

export function ClassTable({ review, onOpen }: Props): JSX.Element {
  const text = reviewText();
  const [ids, columns] = [useLatestIds(review), review.columns.value];
  return (
    <section class="stack">
      <h3 id="class-table">{text.table}</h3>
      <div class="class-table">
        <table aria-labelledby="class-table">
          <thead>
            <tr>
              <th scope="col">{text.pupil}</th>
              {columns.map((column, index) => (
                <th key={column.key} scope="col">
                  {column.lessonTitle !== columns[index - 1]?.lessonTitle && (
                    <small>{column.lessonTitle} </small>
                  )}
                  {column.title}
                  <ChangedFlag review={review} column={column} />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {ids.map((id) => (
              <Row key={id} review={review} onOpen={onOpen} id={id} />
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
