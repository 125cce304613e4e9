import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { workspaceText } from '../../i18n/workspace';
import { attachEditor } from '../editor/attach-editor';
import type { Workspace } from '../workspace';

/** Shows the code as plain text until the editor has arrived. */
export function EditorHost({ workspace }: { workspace: Workspace }): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const blocked = useSignal(false);
  useEffect(() => {
    if (!host.current) return;
    attachEditor(workspace, host.current).catch(() => {
      blocked.value = true;
    });
    return () => workspace.editor.value?.destroy();
  }, [workspace]);

  const waitingText = (): string | undefined =>
    workspace.files.value.find(({ name }) => name === workspace.activeFile.value)?.text;
  return (
    <div class="editor">
      {!workspace.editor.value && <pre translate={false}>{waitingText()}</pre>}
      {blocked.value && <p class="notice warning">{workspaceText().editorBlocked}</p>}
      <div ref={host} class="editor-host" />
    </div>
  );
}
