import { EditorView } from '@codemirror/view';

/** Centres within the editor alone. Left to itself, the view would scroll the page as well. */
export const ownScroller = EditorView.scrollHandler.of((view, { head }, { y }) => {
  if (y !== 'center') return false;
  const { top, bottom } = view.lineBlockAt(head);
  const { scrollDOM } = view;
  const height = scrollDOM.clientHeight;
  scrollDOM.scrollTop = bottom < height * 0.75 ? 0 : top - height / 2;
  return true;
});
