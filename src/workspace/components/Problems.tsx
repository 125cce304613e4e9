import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { problemsText } from '../../i18n/problems';
import type { Workspace } from '../workspace';
import type { AdviceList } from './AdviceList';

/** The advice itself is fetched with the editor, or as soon as something goes wrong. */
export function Problems({ workspace }: { workspace: Workspace }): JSX.Element {
  const text = problemsText();
  const loaded = useSignal<{ AdviceList: typeof AdviceList } | 'failed' | undefined>(undefined);
  const problems = workspace.runner.problems.value;
  const isWanted = problems.length > 0 || workspace.editor.value !== undefined;
  useEffect(() => {
    if (!isWanted) return;
    void import('./AdviceList')
      .catch(() => 'failed' as const)
      .then((result) => {
        loaded.value = result;
      });
  }, [isWanted, loaded]);

  const list = loaded.value;
  return (
    <section class="problems" aria-label={text.title}>
      {typeof list === 'object' && <list.AdviceList workspace={workspace} />}
      {list === 'failed' &&
        problems.map((problem) => (
          <p key={problem} class="notice warning" role="alert">
            {text.helpMissing} {problem.place && `(${text.line(problem.place.line)})`}{' '}
            {'message' in problem && <samp translate={false}>{problem.message}</samp>}
          </p>
        ))}
    </section>
  );
}
