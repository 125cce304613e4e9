import type { Program } from 'acorn';
import type MagicString from 'magic-string';
import { RELOAD } from '../../core/extras';
import { lastName } from './lookups';
import { walk } from './walk';

/** A sandbox that really reloaded would lose its program, so the page starts a new run instead. */
export function redirectReloads(tree: Program, code: MagicString): void {
  walk(tree, (node) => {
    if (node.type !== 'MemberExpression' || node.computed) return;
    if (lastName(node) === 'reload' && lastName(node.object) === 'location') {
      code.update(node.property.start, node.property.end, RELOAD);
    }
  });
}
