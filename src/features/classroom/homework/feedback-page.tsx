import { type JSX, render } from 'preact';
import { shareText } from '../../../i18n/share';
import { usePromise } from '../../../ui/components/use-promise';
import { element } from '../../../ui/page-data';
import { showTrouble } from '../../links/components/LinkTrouble';
import type { Feedback } from '../../links/format/contents';
import { openPageLink } from '../../links/page-link';
import { shareAddress } from '../../links/share';

function StepComment({ title, comment, program }: Feedback['steps'][number]): JSX.Element {
  const link = usePromise(() => shareAddress(program), [program]);
  return (
    <section class="card stack">
      <h2>{title}</h2>
      <p class="own-words">{comment}</p>
      <a href={link.value}>{shareText().openProgram}</a>
    </section>
  );
}

function FeedbackView({ name, title, comment, steps }: Feedback): JSX.Element {
  return (
    <div class="stack">
      <p class="eyebrow">{title}</p>
      <h1>{shareText().feedbackFor(name)}</h1>
      {comment && <p class="own-words lede">{comment}</p>}
      {steps.map((step) => (
        <StepComment key={step} {...step} />
      ))}
    </div>
  );
}

export async function startFeedbackPage(): Promise<void> {
  const pageLink = await openPageLink('feedback');
  if ('trouble' in pageLink) showTrouble(pageLink.trouble);
  else render(<FeedbackView {...pageLink.content} />, element('main'));
}
