import type { AnyNode, Node } from 'acorn';
import { base } from 'acorn-walk';

/** `ancestors` ends with the node. A name that is being declared is walked as `VariablePattern`. */
type Visit = (node: AnyNode, ancestors: readonly Node[], walkedAs: string) => void;
type Step = { node: Node; walkedAs: string; isLeaving?: boolean; isOutermost?: boolean };
type ListChildren = (
  node: Node,
  state: undefined,
  add: (child: Node, state: undefined, walkedAs?: string) => void,
) => void;

/** Visits every node after its children. It does not recurse, so a tree may be of any depth. */
export function walk(root: Node, visit: Visit): void {
  const steps: Step[] = [{ node: root, walkedAs: root.type }];
  const ancestors: Node[] = [];
  let last: Node | undefined;
  for (let step = steps.pop(); step; step = steps.pop()) {
    const { node, walkedAs } = step;
    if (step.isLeaving) {
      // One node is entered under several types, such as `Statement` and then `IfStatement`.
      if (node !== last) visit(node as AnyNode, ancestors, walkedAs);
      last = node;
      if (step.isOutermost) ancestors.pop();
      continue;
    }
    step.isLeaving = true;
    step.isOutermost = node !== ancestors.at(-1);
    if (step.isOutermost) ancestors.push(node);
    steps.push(step);
    const children: Step[] = [];
    const listChildren: ListChildren = Reflect.get(base, walkedAs);
    listChildren(node, undefined, (child, _, type = child.type) => {
      children.push({ node: child, walkedAs: type });
    });
    for (const child of children.reverse()) steps.push(child);
  }
}
