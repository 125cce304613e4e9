import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { reviewText } from '../../../../i18n/review';
import { Button, Choice } from '../../../../ui/components/controls';
import { Dialog } from '../../../../ui/components/Dialog';
import { usePromise } from '../../../../ui/components/use-promise';
import { LinkBox, LoopbackNotice } from '../../../links/components/LinkBox';
import { linkFor } from '../../../links/share';
import { WHOLE_WORK } from '../comments';
import type { Entry } from '../entry';
import { feedbackOn, fullTitle, timeOf } from '../reports';
import type { Review } from '../review';
import { PupilStep } from './PupilStep';

/** A hand-in's id and a step's key. */
export interface Focus {
  id: string;
  key: string;
}

function SendBack({
  review,
  entry,
  onClose,
}: {
  review: Review;
  entry: Entry;
  onClose(): void;
}): JSX.Element {
  const text = reviewText();
  const { value: made, error } = usePromise(async () => {
    const feedback = await feedbackOn(entry, review);
    const files = feedback.steps.flatMap(({ program }) => program.files);
    return {
      carried: { files, assets: feedback.assets },
      link: await linkFor('feedback', feedback),
    };
  }, []);
  const title = text.sendBackTitle(entry.name);
  return (
    <Dialog title={title} onClose={onClose}>
      <div class="stack">
        <p>{text.sendBackIntro}</p>
        <LinkBox link={{ value: made?.link, error }} carried={made?.carried} words={[title]} />
        <LoopbackNotice />
      </div>
    </Dialog>
  );
}

interface Props {
  review: Review;
  focus: Focus;
  onFocus(focus: Focus | undefined): void;
}

export function PupilDialog({ review, focus, onFocus }: Props): JSX.Element | null {
  const text = reviewText();
  const [isSending, setSending] = useState(false);
  const [pupils, columns] = [review.pupils.value, review.columns.value];
  const all = pupils.map(({ latest, earlier }) => [latest, ...earlier]);
  const at = all.findIndex((versions) => versions.some(({ id }) => id === focus.id));
  const versions = all[at] ?? [];
  const entry = versions.find(({ id }) => id === focus.id);
  const column = columns.find(({ key }) => key === focus.key);
  if (!entry || !column) return null;

  const show = (id = focus.id): void => onFocus({ ...focus, id });
  const close = (): void => onFocus(undefined);
  const remove = (): void => {
    close();
    void review.remove(entry);
  };
  const hasComment = [WHOLE_WORK, ...columns.map(({ key }) => key)].some((key) =>
    review.comments.on(entry, key).trim(),
  );
  const actions = (
    <>
      <Button look="quiet" onClick={remove}>
        {text.removeHandIn}
      </Button>
      <span class="spacer" />
      <Button disabled={at === 0} onClick={() => show(pupils[at - 1]?.latest.id)}>
        {text.previousPupil}
      </Button>
      <Button disabled={at === pupils.length - 1} onClick={() => show(pupils[at + 1]?.latest.id)}>
        {text.nextPupil}
      </Button>
      <Button look="primary" disabled={!hasComment} onClick={() => setSending(true)}>
        {text.sendBack}
      </Button>
    </>
  );
  return (
    <>
      <div class="pupil-dialog contents">
        <Dialog title={entry.name} wide onClose={close} actions={actions}>
          <div class="row pickers">
            <Choice
              label={text.step}
              value={column.key}
              options={columns.map((each) => [each.key, fullTitle(each)])}
              onChange={(key) => onFocus({ ...focus, key })}
            />
            <Choice
              label={text.versions}
              value={entry.id}
              options={versions.map((each, index) => [
                each.id,
                text.handedIn(timeOf(each), index === 0),
              ])}
              onChange={show}
            />
          </div>
          <PupilStep
            key={`${entry.id} ${column.key}`}
            review={review}
            entry={entry}
            column={column}
          />
        </Dialog>
      </div>
      {isSending && <SendBack review={review} entry={entry} onClose={() => setSending(false)} />}
    </>
  );
}
