import type { ListItem, RootContent } from 'mdast';
import { isHiddenFence } from './fences';
import { isGoalList } from './goals';
import { LessonError } from './lesson-error';

export interface StepParts {
  prose: RootContent[];
  goalItems: ListItem[];
  afterword: RootContent[];
  /** The contents of each `<details>`. */
  folds: RootContent[][];
}

const OPENS = /^<details[^>]*>\s*(<summary>.*<\/summary>)?$/is;
const SUMMARY = /^<summary>.*<\/summary>$/is;

/** Sorts a step's blocks by the part that they play. Fences that no reader sees are left out. */
export function splitStep(body: RootContent[]): StepParts {
  const parts: StepParts = { prose: [], goalItems: [], afterword: [], folds: [] };
  let fold: { opened: RootContent; nodes: RootContent[] } | undefined;
  for (const node of body) {
    const html = node.type === 'html' ? node.value.trim() : '';
    if (OPENS.test(html) && !fold) fold = { opened: node, nodes: [] };
    else if (/^<\/details>$/i.test(html) && fold) {
      parts.folds.push(fold.nodes);
      fold = undefined;
    } else if (/<\/?details/i.test(html)) {
      throw new LessonError(
        node,
        'Close each <details> before the next, with a blank line after </summary> and round </details>.',
      );
    } else if (SUMMARY.test(html) || isHiddenFence(node)) continue;
    else if (fold) fold.nodes.push(node);
    else if (isGoalList(node)) parts.goalItems.push(...node.children);
    else (parts.goalItems.length > 0 ? parts.afterword : parts.prose).push(node);
  }
  if (fold) throw new LessonError(fold.opened, 'Close this <details> with </details>.');
  return parts;
}
