import { highlightCode } from '@lezer/highlight';
import { parser } from '@lezer/javascript';
import { escapeHtml } from '../escape-html';
import { BLANK } from '../exercise';
import { tokenClasses } from '../token-classes';

const typeScript = parser.configure({ dialect: 'ts' });

/** The HTML of each line, with the classes that the editor uses. */
export function highlightLines(code: string): string[] {
  const lines = [''];
  highlightCode(
    code,
    typeScript.parse(code),
    tokenClasses,
    (text, classes) => {
      const html = escapeHtml(text);
      lines[lines.length - 1] += classes
        ? `<span class="${classes}">${html}</span>`
        : html.replace(BLANK, '<span class="tok-number">$&</span>');
    },
    () => lines.push(''),
  );
  return lines;
}
