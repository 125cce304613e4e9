import type { JSX } from 'preact';
import { hasChanged } from '../../../classroom/review/columns';
import type { Entry } from '../../../classroom/review/entry';
import { hasGoals, isLate, passedCount } from '../../../classroom/review/reports';
import type { Review } from '../../../classroom/review/review';
import { reviewText } from '../../../i18n/review';
import { StepStatus } from './Findings';
import type { Focus } from './PupilDialog';

interface Props {
  review: Review;
  onOpen(focus: Focus): void;
}

/** Reads no signal that changes with each result, so only the row that was checked is redrawn. */
function Row({
  review,
  onOpen,
  entry,
  versions,
}: Props & { entry: Entry; versions: number }): JSX.Element {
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

export function ClassTable({ review, onOpen }: Props): JSX.Element {
  const text = reviewText();
  const [pupils, columns] = [review.pupils.value, review.columns.value];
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
                  {pupils.some(({ latest }) => hasChanged(latest, column)) && (
                    <small class="flag"> {text.changed}</small>
                  )}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {pupils.map(({ key, latest, earlier }) => (
              <Row
                key={key}
                review={review}
                onOpen={onOpen}
                entry={latest}
                versions={earlier.length + 1}
              />
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
