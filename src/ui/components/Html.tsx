import type { JSX } from 'preact';

/** Shows HTML that the build made from a lesson. Never pass it anything that a user wrote. */
export function Html({ html, class: className }: { html: string; class?: string }): JSX.Element {
  return <div class={className} dangerouslySetInnerHTML={{ __html: html }} />;
}
