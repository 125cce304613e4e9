import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Work } from '../../../core/work';
import { importText } from '../../../i18n/import';
import { pageLanguage } from '../../../i18n/language';
import { playgroundText } from '../../../i18n/playground';
import { Button, FileButton } from '../../../ui/components/controls';
import { Dialog } from '../../../ui/components/Dialog';
import { copyProgram, titleOfCopy } from '../../../workspace/saved-work/copy-to-playground';
import { allPrograms, titleOf } from '../../../workspace/saved-work/programs';
import { importFiles } from '../importer';
import { TEMPLATES } from '../templates';
import { NameForm } from './NameForm';
import { ProgramPicture } from './ProgramPicture';
import type { PlaygroundProps } from './parts';
import { RowButton } from './RowButton';

interface RowProps extends PlaygroundProps {
  work: Work;
  onChange(): void;
  /** Closes the dialog, and opens a program. */
  leaveFor(open: () => Promise<void>): void;
}

function ProgramRow({ playground, work, onChange, leaveFor }: RowProps): JSX.Element {
  const text = importText();
  const [doing, setDoing] = useState<'renaming' | 'deleting' | 'notDeleted'>();
  const stop = (): void => setDoing(undefined);
  const title = titleOf(work);
  if (doing === 'renaming') {
    const rename = (name: string): undefined =>
      void playground.rename(work, name).then(onChange).then(stop);
    return (
      <NameForm
        label={text.programName}
        action={text.save}
        value={title}
        onName={rename}
        onCancel={stop}
      />
    );
  }
  const when = new Intl.DateTimeFormat(pageLanguage(), { dateStyle: 'medium', timeStyle: 'short' });
  // One button both asks and cancels, so the focus is never lost and a double click deletes nothing.
  const isDeleting = doing !== undefined;
  const program = { programKey: work.task, files: work.files };
  const copy = async (): Promise<void> =>
    playground.open(await copyProgram(program, titleOfCopy(work), playground.store));
  const erase = async (): Promise<void> =>
    (await playground.erase(work.task)) ? onChange() : setDoing('notDeleted');
  return (
    <>
      {isDeleting ? (
        <>
          <span class="row-name" role="alert">
            {doing === 'notDeleted' ? text.notDeleted : text.reallyDelete(title)}
          </span>
          <Button look="danger" onClick={erase}>
            {text.deleteForGood}
          </Button>
        </>
      ) : (
        <>
          <button
            type="button"
            class="row-name"
            aria-current={work.task === playground.key}
            onClick={() => leaveFor(() => playground.open(work.task))}
          >
            <ProgramPicture store={playground.store} work={work} />
            <span>
              {title} <small>{when.format(work.savedAt)}</small>
            </span>
          </button>
          <RowButton label={text.rename} subject={title} onClick={() => setDoing('renaming')} />
          <RowButton label={text.copy} subject={title} onClick={() => leaveFor(copy)} />
        </>
      )}
      <RowButton
        label={isDeleting ? text.keep : text.delete}
        subject={title}
        onClick={() => setDoing(isDeleting ? undefined : 'deleting')}
      />
    </>
  );
}

export function ProgramsDialog({
  playground,
  onClose,
}: PlaygroundProps & { onClose(): void }): JSX.Element | null {
  const text = importText();
  const [programs, setPrograms] = useState<Work[]>();
  const refresh = (): void => void allPrograms(playground.store).then(setPrograms);
  useEffect(() => {
    refresh();
    return playground.store.watchOthers(refresh);
  }, []);
  if (!programs) return null;

  const leaveFor = (open: () => Promise<void>): void => {
    onClose();
    void open();
  };
  const actions = (
    <>
      <FileButton
        label={text.openFiles}
        takes="files"
        onFiles={(files) => leaveFor(() => importFiles(playground, files, 'new'))}
      />
      {(['p5', 'canvas'] as const).map((kind) => (
        <Button
          key={kind}
          look={kind === 'canvas' ? 'primary' : undefined}
          onClick={() =>
            leaveFor(() =>
              playground.add(text.newTitles[kind], { files: TEMPLATES[kind], assets: {} }),
            )
          }
        >
          {text.startNew[kind]}
        </Button>
      ))}
    </>
  );
  return (
    <Dialog title={playgroundText().programs} onClose={onClose} actions={actions}>
      <ul class="rows programs">
        {programs.map((work) => (
          <li key={work.task}>
            <ProgramRow
              playground={playground}
              work={work}
              onChange={refresh}
              leaveFor={leaveFor}
            />
          </li>
        ))}
      </ul>
      <p class="muted dialog-note">{text.programsNote}</p>
    </Dialog>
  );
}
