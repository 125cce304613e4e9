import type { SearchQuery } from '@codemirror/search';
import type { EditorState } from '@codemirror/state';

export interface Match {
  from: number;
  to: number;
}

/** Counting stops here. */
export const MOST_COUNTED = 1000;

export function matchesOf(
  query: SearchQuery,
  state: EditorState,
  from = 0,
  most = MOST_COUNTED,
): Match[] {
  if (!query.valid) return [];
  const matches: Match[] = [];
  const cursor = query.getCursor(state, from);
  while (matches.length < most) {
    const next = cursor.next();
    if (next.done) break;
    matches.push(next.value);
  }
  return matches;
}

/** The first match from the start of the selection on, going round to the top if need be. */
export function nearestMatch(query: SearchQuery, state: EditorState): Match | undefined {
  const firstFrom = (at: number): Match | undefined => matchesOf(query, state, at, 1)[0];
  return firstFrom(state.selection.main.from) ?? firstFrom(0);
}
