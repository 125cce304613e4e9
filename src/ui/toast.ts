import { addStyles } from './add-styles';
import { announce } from './announce';
import styles from './styles/toast.css?inline';

addStyles(styles);

/** One that is `waiting` stays until the next, or until it is hidden. */
type Kind = 'news' | 'warning' | 'waiting';

const SHOWN_MS = { news: 2500, warning: 9000 };

let shown: HTMLElement | undefined;

export function hideToast(): void {
  shown?.remove();
}

/** Answers a key or a menu's item in a few words, which go by themselves and move nothing. */
export function showToast(words: string, kind: Kind = 'news'): void {
  const toast = document.createElement('p');
  Object.assign(toast, { className: `toast ${kind}`, textContent: words, ariaHidden: 'true' });
  hideToast();
  shown = toast;
  // An open dialog covers all else.
  (document.querySelector('dialog[open]') ?? document.body).append(toast);
  announce(words);
  if (kind !== 'waiting') setTimeout(() => toast.remove(), SHOWN_MS[kind]);
}
