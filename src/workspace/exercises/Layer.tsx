import { type ComponentChildren, render } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';

/** Shows its children inside `parent`, such as the stage, and not where it stands. */
export function Layer(props: { parent: HTMLElement; children: ComponentChildren }): null {
  const host = useMemo(
    () => Object.assign(document.createElement('div'), { className: 'contents' }),
    [],
  );
  useEffect(() => {
    props.parent.append(host);
    return () => {
      render(null, host);
      host.remove();
    };
  }, [props.parent]);
  useEffect(() => render(props.children, host));
  return null;
}
