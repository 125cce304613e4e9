import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Workspace } from '../../workspace';
import { Tools } from '../tools';
import { TimeBar } from './TimeBar';

// They are wanted at the same moment, and so come in the same download.
export { RunNotes } from '../../notes/RunNotes';
export { PointerNote } from './PointerNote';

interface Props {
  workspace: Workspace;
  /** Is given the tools, for the parts of the page that are outside this one. */
  tools: Signal<Tools | undefined>;
}

/** Joins the tools to a workspace, and shows their controls. */
export function ToolControls({ workspace, tools }: Props): JSX.Element | undefined {
  useLayoutEffect(() => {
    tools.value ??= new Tools(workspace);
  }, [workspace, tools]);
  return tools.value && <TimeBar tools={tools.value} />;
}
