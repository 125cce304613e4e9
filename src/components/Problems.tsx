import type { JSX } from 'preact';
import type { Workspace } from '../workspace/workspace';

export function Problems({ workspace }: { workspace: Workspace }): JSX.Element {
  return (
    <section aria-label="Problems">
      {workspace.runner.problems.value.map((problem) => (
        <p key={problem} class="notice warning">
          {problem.place && `${problem.place.file}, line ${problem.place.line}: `}
          {'message' in problem ? problem.message : problem.kind}
        </p>
      ))}
    </section>
  );
}
