import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Runner } from '../../runtime/runner';
import { lazy } from '../../ui/components/lazy';

const RequestView = lazy(async () => (await import('./RequestView')).RequestView);

/** Puts a runner's stage in the page. That must happen before it runs, and only once. */
export function StageView({ runner }: { runner: Runner }): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => host.current?.append(runner.stage.element), [runner]);
  return (
    <div ref={host} class="stage-host">
      {runner.request.value && <RequestView runner={runner} />}
    </div>
  );
}
