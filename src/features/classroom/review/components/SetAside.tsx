import type { JSX } from 'preact';
import { reviewText } from '../../../../i18n/review';
import { Button } from '../../../../ui/components/controls';
import type { Entry } from '../entry';
import { whySetAside } from '../reports';
import type { Review } from '../review';

function whose({ name, flaw, source }: Entry): string {
  const text = reviewText();
  if (!name) return source || text.unnamed;
  return flaw ? text.probably(name) : name;
}

export function SetAside({ review }: { review: Review }): JSX.Element | null {
  const text = reviewText();
  const entries = review.setAside.value;
  if (entries.length === 0) return null;
  return (
    <section class="stack" aria-labelledby="set-aside">
      <h3 id="set-aside">{text.setAside}</h3>
      <ul class="ledger">
        {entries.map((entry) => {
          const { id, assignmentId, name, source } = entry;
          return (
            <li key={id}>
              <div>
                <strong>{whose(entry)}</strong> {name && <small>{source}</small>}
                <p>{whySetAside(entry, review)}</p>
              </div>
              {assignmentId && (
                <Button onClick={() => review.choosePlan(assignmentId)}>{text.switchTo}</Button>
              )}
              <Button look="quiet" onClick={() => review.remove(entry)}>
                {text.remove}
              </Button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
