import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { hasTab } from '../../core/file-kinds';
import { scriptsInOrder } from '../../core/script-order';
import { workspaceText } from '../../i18n/workspace';
import type { Workspace } from '../workspace';

const MOVES: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export function FileTabs({ workspace }: { workspace: Workspace }): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  // While a task opens, its starter's tabs hold the row's place.
  const all = workspace.revision.value?.files ?? workspace.task.value?.starter ?? [];
  // The code that reads a page's script tags comes with the editor.
  const scripts = workspace.editor.value?.runningOrder(all).scripts ?? scriptsInOrder(all);
  const names = [...new Set([...scripts, ...all])].filter(hasTab).map(({ name }) => name);
  const active = workspace.activeFile.value;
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

  const onKeyDown = ({ key }: KeyboardEvent): void => {
    const move = MOVES[key];
    const next = move && names.at((names.indexOf(active) + move) % names.length);
    if (next) workspace.showFile(next);
  };

  return (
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
  );
}
