import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { helpText } from '../../i18n/help';
import { Icon } from '../../ui/components/Icon';
import { element } from '../../ui/page-data';
import { prefersReducedMotion } from '../../ui/reduced-motion';

/** Less than this is only the margin under the last line. */
const SLACK = 20;

/** Says that the page's `.explanation` goes on below, and turns its page. Keys scroll it without this. */
export function MoreToRead(): JSX.Element {
  const hasMore = useSignal(false);
  useEffect(() => {
    const text = element('.explanation');
    const look = (): void => {
      hasMore.value = text.scrollHeight - text.scrollTop - text.clientHeight > SLACK;
    };
    // A tall task leaves the text a line or two, until the learner starts to read it.
    const makeRoom = (): void => {
      if (text.scrollTop > 0) text.classList.add('being-read');
      look();
    };
    const observer = new ResizeObserver(look);
    for (const part of [text, ...text.children]) observer.observe(part);
    text.addEventListener('scroll', makeRoom);
    return () => {
      observer.disconnect();
      text.removeEventListener('scroll', makeRoom);
      text.classList.remove('being-read');
    };
  }, []);
  const turnPage = (): void => {
    const text = element('.explanation');
    text.scrollBy({
      top: text.clientHeight * 0.7,
      behavior: prefersReducedMotion() ? 'auto' : 'smooth',
    });
  };
  return (
    <div class="more-to-read" aria-hidden="true">
      {hasMore.value && (
        <button type="button" class="button" tabIndex={-1} onClick={turnPage}>
          {helpText().moreToRead}
          <Icon name="down" />
        </button>
      )}
    </div>
  );
}
