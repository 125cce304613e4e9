import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { chosenMajor, withMajor } from '../../../core/p5-version';
import { p5MajorOf, type SourceFile } from '../../../core/program';
import { importText } from '../../../i18n/import';
import { workspaceText } from '../../../i18n/workspace';
import { Choice, FileButton } from '../../../ui/components/controls';
import { Dialog } from '../../../ui/components/Dialog';
import { usePromise } from '../../../ui/components/use-promise';
import { assetsIn } from '../../../workspace/saved-work/assets';
import type { Workspace } from '../../../workspace/workspace';
import {
  addFile,
  canRemove,
  change,
  type NameFault,
  removeFile,
  renameFile,
} from '../file-changes';
import { importFiles } from '../importer';
import { NameForm } from './NameForm';
import type { PlaygroundProps } from './parts';
import { RowButton } from './RowButton';

/** Gives the words for a fault, or else calls `done`. */
function settle(fault: NameFault | undefined, done: () => void): string | undefined {
  if (!fault) done();
  return fault && importText().nameFaults[fault];
}

function FileRow({
  workspace,
  file,
  url,
}: {
  workspace: Workspace;
  file: SourceFile;
  url?: string;
}): JSX.Element {
  const text = importText();
  const [isRenaming, setRenaming] = useState(false);
  const stop = (): void => setRenaming(false);
  if (isRenaming) {
    const rename = (name: string): string | undefined =>
      settle(renameFile(workspace, file, name), stop);
    return (
      <NameForm
        label={text.fileName}
        action={text.save}
        value={file.name}
        onName={rename}
        onCancel={stop}
      />
    );
  }
  return (
    <>
      <code class="row-name" translate={false}>
        {file.name}
      </code>
      {url?.startsWith('data:image/') && <img src={url} alt="" />}
      <RowButton label={text.rename} subject={file.name} onClick={() => setRenaming(true)} />
      <RowButton
        label={text.remove}
        subject={file.name}
        disabled={!canRemove(workspace.files.value, file)}
        onClick={() => removeFile(workspace, file)}
      />
    </>
  );
}

export function FilesDialog({
  playground,
  onClose,
}: PlaygroundProps & { onClose(): void }): JSX.Element {
  const text = importText();
  const { workspace, store } = playground;
  const files = workspace.files.value;
  const urls = usePromise(() => assetsIn(files, store), [files]).value;
  const program = workspace.controller.shown.run.value?.options.program;
  const major = chosenMajor(files) ?? (program && p5MajorOf(program));
  const upload = (
    <FileButton
      label={text.addFiles}
      takes="files"
      onFiles={(chosen) => {
        onClose();
        void importFiles(playground, chosen, 'open');
      }}
    />
  );
  return (
    <Dialog title={workspaceText().files} onClose={onClose} actions={upload}>
      <div class="stack">
        <ul class="rows">
          {files.map((file) => (
            <li key={file.name}>
              <FileRow workspace={workspace} file={file} url={urls?.[file.name]} />
            </li>
          ))}
        </ul>
        <NameForm
          label={text.newFileName}
          action={text.add}
          onName={(name) => settle(addFile(workspace, name), onClose)}
        />
        <Choice
          label={text.p5Version}
          value={String(major ?? 1)}
          options={[
            ['1', text.p5Majors[1]],
            ['2', text.p5Majors[2]],
          ]}
          onChange={(value) => change(workspace, withMajor(files, value === '2' ? 2 : 1))}
        />
        <p class="muted dialog-note">{text.filesNote}</p>
      </div>
    </Dialog>
  );
}
