import { type JSX, render } from 'preact';
import { useState } from 'preact/hooks';
import { reviewText } from '../../../../i18n/review';
import { element } from '../../../../ui/page-data';
import { onReturn } from '../../../../ui/storage/window-channel';
import { UnsavedNotice } from '../../UnsavedNotice';
import type { Review } from '../review';
import { createReview } from '../site-review';
import { AddHandIns } from './AddHandIns';
import { ClassTable } from './ClassTable';
import { Mistakes } from './Mistakes';
import { type Focus, PupilDialog } from './PupilDialog';
import { SetAside } from './SetAside';
import { Summary } from './Summary';
import { Wall } from './Wall';

function ReviewView({ review }: { review: Review }): JSX.Element {
  const [focus, setFocus] = useState<Focus>();
  const plan = review.plan.value;
  return (
    <div class="stack roomy">
      <UnsavedNotice />
      {review.isOffline.value && (
        <p class="notice warning" role="alert">
          {reviewText().offline}
        </p>
      )}
      <AddHandIns review={review} />
      <Summary review={review} />
      <SetAside review={review} />
      {plan && (
        <>
          <Mistakes review={review} onOpen={setFocus} />
          <ClassTable review={review} onOpen={setFocus} />
          <Wall key={plan.id} review={review} onOpen={setFocus} isCovered={focus !== undefined} />
        </>
      )}
      {focus && <PupilDialog review={review} focus={focus} onFocus={setFocus} />}
    </div>
  );
}

export async function startReviewPage(): Promise<void> {
  const review = createReview();
  review.comments.follow();
  onReturn(() => void review.load());
  await review.load();
  render(<ReviewView review={review} />, element('#review'));
}
