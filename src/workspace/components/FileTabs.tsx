import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { hasTab } from '../../core/file-kinds';
import { scriptsInOrder } from '../../core/script-order';
import { workspaceText } from '../../i18n/workspace';
import { Menu } from '../../ui/components/Menu';
import { foldedFiles } from '../folded-files';
import type { Workspace } from '../workspace';

const MOVES: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export function FileTabs({ workspace }: { workspace: Workspace }): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  const task = workspace.task.value;
  // While a task opens, its starter's tabs hold the row's place.
  const all = workspace.revision.value?.files ?? task?.starter ?? [];
  // The code that reads a page's script tags comes with the editor.
  const scripts = workspace.editor.value?.runningOrder(all).scripts ?? scriptsInOrder(all);
  const everyName = [...new Set([...scripts, ...all])].filter(hasTab).map(({ name }) => name);
  const active = workspace.activeFile.value;
  // A file that has been open, or has had a problem, keeps its tab until the task is left.
  const wanted = useMemo(() => new Set<string>(), [task]).add(active);
  const outcome = workspace.controller.shown.outcome.value;
  for (const { place } of outcome && outcome.target.revision.task === task ? outcome.problems : [])
    if (place) wanted.add(place.file);
  const folded = foldedFiles(everyName, task, all, wanted);
  const names = everyName.filter((name) => !folded.includes(name));
  const selected = (): HTMLElement | null | undefined =>
    list.current?.querySelector('[tabindex="0"]');

  useEffect(() => {
    const tab = selected();
    const row = list.current;
    if (!tab || !row) return;
    if (row.contains(document.activeElement)) tab.focus();
    // On a phone the row has no size until the code is shown.
    const observer = new ResizeObserver(() => {
      row.scrollLeft = tab.offsetLeft - (row.clientWidth - tab.offsetWidth) / 2;
    });
    observer.observe(row);
    return () => observer.disconnect();
  }, [active, names.indexOf(active), names.length]);

  const unfold = (name: string): void => {
    // From here the focus goes on to the new tab. The menu may be about to go.
    selected()?.focus();
    workspace.showFile(name);
  };

  const onKeyDown = ({ key }: KeyboardEvent): void => {
    const move = MOVES[key];
    const next = move && names.at((names.indexOf(active) + move) % names.length);
    if (next) workspace.showFile(next);
  };

  return (
    <div class="file-row">
      <div
        ref={list}
        class="file-tabs"
        role="tablist"
        aria-label={workspaceText().files}
        translate={false}
      >
        {names.map((name) => (
          <button
            key={name}
            type="button"
            role="tab"
            aria-selected={name === active}
            tabIndex={name === active ? 0 : -1}
            onClick={() => workspace.showFile(name)}
            onKeyDown={onKeyDown}
          >
            {name}
          </button>
        ))}
      </div>
      {folded.length > 0 && (
        <Menu label={workspaceText().moreFiles(folded.length)} showsLabel>
          {folded.map((name) => (
            <button key={name} type="button" translate={false} onClick={() => unfold(name)}>
              {name}
            </button>
          ))}
        </Menu>
      )}
    </div>
  );
}
