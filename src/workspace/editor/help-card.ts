import { EditorView } from '@codemirror/view';
import { codeSpans } from '../advice/code-spans';
import type { Help } from '../advice/vocabulary';

function element(tag: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/** A sentence, with what stood between backticks set as code. */
export function sentence(text: string): HTMLElement {
  return element('p', ...codeSpans(text).map((part, i) => (i % 2 ? element('code', part) : part)));
}

export function helpCard({
  signature,
  text,
  example,
}: Partial<Help> & { signature?: string }): HTMLElement {
  const card = element('div');
  card.className = 'cm-help';
  if (signature) card.append(element('pre', signature));
  if (text) card.append(sentence(text));
  if (example) card.append(element('pre', example));
  return card;
}

export const helpCardTheme = EditorView.theme({
  '.cm-help': { display: 'grid', gap: '6px', maxWidth: 'min(26rem, 90vw)', padding: '8px 10px' },
  '.cm-tooltip p': { margin: '0', font: '14px / 1.4 var(--sans)', whiteSpace: 'normal' },
  '.cm-help pre': {
    margin: '0',
    padding: '4px 8px',
    borderRadius: '4px',
    backgroundColor: 'var(--panel)',
    font: '13px / 1.5 var(--mono)',
    whiteSpace: 'pre-wrap',
  },
  '.cm-tooltip.cm-completionInfo': { padding: '0' },
});
