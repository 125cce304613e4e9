import { escapeHtml } from '../../../core/escape-html';
import type { Workspace } from '../../../workspace/workspace';
import { home } from '../share';

/** The key of the lesson's step that is open, if one is. */
export function stepIn({ task }: Workspace): string | undefined {
  const { key = '', goals, exercise } = task.value ?? {};
  return exercise ? undefined : goals && key.split('/').slice(-2).join('/');
}

export function stepEmbedAddress(key: string): string {
  return `${home()}embed/#${key.split('/').map(encodeURIComponent).join('/')}`;
}

export function embedCode(link: string, title: string): string {
  const size = 'width="100%" height="460" loading="lazy" style="border: 0"';
  return `<iframe src="${escapeHtml(link)}" title="${escapeHtml(title)}" ${size}></iframe>`;
}
