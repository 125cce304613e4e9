import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { hasTab, ORDER_FILE } from '../../core/file-kinds';
import type { Files } from '../../core/program';
import { workspaceText } from '../../i18n/workspace';
import { shortList } from '../../ui/short-list';
import { showDiff } from '../editor/diff-view';

interface Change {
  name: string;
  before: string;
  after: string;
}

function FileDiff({ name, before, after }: Change): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  useEffect(
    () => (host.current ? showDiff(host.current, before, after) : undefined),
    [before, after],
  );
  return (
    <figure class="code" translate={false}>
      <figcaption>{name}</figcaption>
      <div ref={host} />
    </figure>
  );
}

/** The files that differ between two programs, each as a diff. */
export function FilesDiff({ before, after }: { before: Files; after: Files }): JSX.Element {
  const textIn = (files: Files, name: string): string =>
    files.find((file) => file.name === name)?.text ?? '';
  const changes = [...new Set([...after, ...before].map(({ name }) => name))]
    .map((name) => ({ name, before: textIn(before, name), after: textIn(after, name) }))
    .filter((change) => change.before !== change.after);
  const tabless = new Set([...before, ...after].flatMap((file) => (hasTab(file) ? [] : file.name)));
  const text = workspaceText();
  const others = changes.flatMap(({ name }) =>
    tabless.has(name) ? (name === ORDER_FILE ? text.scriptOrder : name) : [],
  );
  return (
    <div class="files-diff">
      {changes.length === 0 && <p>{text.noDifference}</p>}
      {others.length > 0 && (
        <p>{text.alsoDiffers(shortList(others, (count) => `+${count}`).join(', '))}</p>
      )}
      {changes
        .filter(({ name }) => !tabless.has(name))
        .map((change) => (
          <FileDiff key={change.name} {...change} />
        ))}
    </div>
  );
}
