import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { exportText } from '../../../i18n/export';
import { workspaceText } from '../../../i18n/workspace';
import { Button, Choice } from '../../../ui/components/controls';
import { Dialog } from '../../../ui/components/Dialog';
import type { Workspace } from '../../../workspace/workspace';
import { EmbedSection } from '../../links/embed/EmbedSection';
import styles from './export.css?inline';
import { Exporter } from './exporter';

const LENGTHS = [2, 5, 10];

function ExportOption({
  kind,
  note,
  children,
}: {
  kind: 'page' | 'zip' | 'picture' | 'clip';
  /** In place of the usual one. */
  note?: string;
  children: ComponentChildren;
}): JSX.Element {
  const way = exportText().ways[kind];
  return (
    <li>
      <div>
        <h3>{way.title}</h3>
        <p class="muted">{note ?? way.note}</p>
      </div>
      {children}
    </li>
  );
}

function ClipOption({ exporter }: { exporter: Exporter }): JSX.Element {
  const text = exportText();
  const [seconds, setSeconds] = useState('5');
  const [from, setFrom] = useState('start');
  const isBusy = exporter.progress.value !== undefined;
  const toggle = (): unknown =>
    isBusy ? exporter.cancel() : exporter.clip(Number(seconds), from === 'now' ? 'now' : 'start');
  return (
    <ExportOption kind="clip" note={exporter.canReplay ? undefined : text.anotherRun}>
      <Button onClick={toggle}>{isBusy ? text.cancel : text.ways.clip.action}</Button>
      <div class="clip-options">
        <Choice
          label={text.length}
          value={seconds}
          options={LENGTHS.map((each) => [String(each), text.seconds(each)])}
          onChange={setSeconds}
        />
        {exporter.canReplay && (
          <Choice
            label={text.from}
            value={from}
            options={[
              ['start', text.fromStart],
              ['now', text.fromNow],
            ]}
            onChange={setFrom}
          />
        )}
      </div>
      {isBusy && <progress value={exporter.progress.value} aria-label={text.making} />}
    </ExportOption>
  );
}

export function ExportDialog({
  workspace,
  onClose,
}: {
  workspace: Workspace;
  onClose(): void;
}): JSX.Element {
  const text = exportText();
  const exporter = useMemo(() => {
    const heading = document.querySelector('h1')?.textContent.trim();
    return new Exporter(workspace, workspace.draft.value?.work.value.title || heading || '');
  }, [workspace]);
  useEffect(() => () => exporter.cancel(), [exporter]);
  const [showsEmbed, setShowsEmbed] = useState(false);
  const outcome = exporter.outcome.value;

  return (
    <Dialog title={workspaceText().export} onClose={onClose}>
      <style>{styles}</style>
      <ul class="ways">
        {(['page', 'zip', 'picture'] as const).map((kind) => (
          <ExportOption key={kind} kind={kind}>
            <Button look={kind === 'page' ? 'primary' : undefined} onClick={() => exporter[kind]()}>
              {text.ways[kind].action}
            </Button>
          </ExportOption>
        ))}
        <ClipOption exporter={exporter} />
      </ul>
      <div role="status" class="export-outcome">
        {outcome && 'saved' in outcome && <p class="notice">{text.saved(outcome.saved)}</p>}
        {outcome && 'trouble' in outcome && (
          <p class="notice warning">{text.troubles[outcome.trouble]}</p>
        )}
      </div>
      <details
        class="embed-section"
        onToggle={({ currentTarget }) => setShowsEmbed(currentTarget.open)}
      >
        <summary>{text.embed}</summary>
        {showsEmbed && <EmbedSection workspace={workspace} title={exporter.title} />}
      </details>
    </Dialog>
  );
}
