import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { lazy } from '../../ui/components/lazy';
import type { RunController } from '../run/run-controller';

const RequestView = lazy(async () => (await import('./RequestView')).RequestView);

/** Puts a controller's stage in the page. That must happen before it runs, and only once. */
export function StageView({ controller }: { controller: RunController }): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => host.current?.append(controller.display.stage.element), [controller]);
  return (
    <div ref={host} class="stage-host">
      {controller.shown.request.value && <RequestView controller={controller} />}
    </div>
  );
}
