import type { AnyNode, Program } from 'acorn';
import type { Lookups } from '../../core/extras';
import { walk } from './walk';

const FINDERS = /^(getElementById|getElementsByClassName|querySelector|querySelectorAll)$/;
const DEFAULT_CANVAS = /^(#?canvas|canvas#canvas)$/;

/** What one file looks up in its page, and what it does with the results. */
export interface FileLookups {
  /** `query` is left out where it is not written as a plain string. */
  finds: { query?: string; keptAs?: string; isDrawnOn?: boolean }[];
  /** The names that `getContext` is called on. */
  drawnOn: string[];
  holders: string[];
}

export function findLookups(tree: Program): FileLookups {
  const found: FileLookups = { finds: [], drawnOn: [], holders: [] };
  const finds = new Map<AnyNode, FileLookups['finds'][number]>();
  const findIn = (node?: AnyNode | null): FileLookups['finds'][number] | undefined =>
    node ? finds.get(withoutIndexes(node)) : undefined;
  const keep = (target: AnyNode, value?: AnyNode | null): void => {
    const find = findIn(value);
    if (find) find.keptAs = lastName(target);
  };

  // Children are visited first, so a lookup is known by the time that its result is used.
  walk(tree, (node) => {
    if (node.type === 'VariableDeclarator') keep(node.id, node.init);
    else if (node.type === 'AssignmentExpression') keep(node.left, node.right);
    else if (node.type === 'Property' || node.type === 'PropertyDefinition')
      keep(node.key, node.value);
    if (node.type !== 'CallExpression' && node.type !== 'NewExpression') return;

    const name = lastName(node.callee) ?? '';
    const [first, second] = node.arguments.map(stringIn);
    const holder = name === 'p5' ? second : name === 'parent' && first;
    if (holder) found.holders.push(holder.replace(/^#/, ''));
    if (FINDERS.test(name)) finds.set(node, { query: first });
    if (name !== 'getContext' || node.callee.type !== 'MemberExpression') return;
    const direct = findIn(node.callee.object);
    if (direct) direct.isDrawnOn = true;
    else found.drawnOn.push(lastName(node.callee.object) ?? '');
  });
  return { ...found, finds: [...finds.values()] };
}

/** What the default page lacks for these files. */
export function unmetLookups(files: FileLookups[]): Lookups {
  const drawnOn = files.flatMap((file) => file.drawnOn);
  const finds = files.flatMap((file) => file.finds);
  const canvases = finds.filter(
    ({ isDrawnOn, keptAs }) => isDrawnOn || (keptAs && drawnOn.includes(keptAs)),
  );
  const isDefault = ({ query = '' }): boolean => DEFAULT_CANVAS.test(query);
  const isUntold = canvases.length === 0 && drawnOn.length > 0 && finds.length > 0;
  const queries = canvases.flatMap(({ query }) => query ?? []);
  return {
    canvases: canvases.every(isDefault) ? [] : queries,
    holders: files.flatMap((file) => file.holders),
    guesses: (isUntold && !finds.some(isDefault)) || queries.length < canvases.length,
  };
}

/** `c` for both `c` and `a.b.c`. */
export function lastName(node: AnyNode): string | undefined {
  const owner = withoutIndexes(node);
  const last = owner.type === 'MemberExpression' ? owner.property : owner;
  return last.type === 'Identifier' || last.type === 'PrivateIdentifier' ? last.name : undefined;
}

/** `a.b` for `a.b[0][1]`. */
function withoutIndexes(node: AnyNode): AnyNode {
  let owner = node;
  while (owner.type === 'MemberExpression' && owner.computed) owner = owner.object;
  return owner;
}

function stringIn(node: AnyNode): string | undefined {
  if (node.type === 'Literal' && typeof node.value === 'string') return node.value;
  const isPlain = node.type === 'TemplateLiteral' && node.expressions.length === 0;
  return isPlain ? (node.quasis[0]?.value.cooked ?? undefined) : undefined;
}
