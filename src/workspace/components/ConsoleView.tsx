import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { workspaceText } from '../../i18n/workspace';
import type { Shown } from '../run/run-state';

export function ConsoleView({ log }: { log: Shown['console'] }): JSX.Element {
  const text = workspaceText();
  const box = useRef<HTMLDivElement>(null);
  const followsEnd = useRef(true);
  const lines = log.lines.value;

  useLayoutEffect(() => {
    if (followsEnd.current) box.current?.scrollTo(0, box.current.scrollHeight);
  }, [lines]);

  const onScroll = ({
    currentTarget: { scrollHeight, scrollTop, clientHeight },
  }: JSX.TargetedEvent<HTMLElement>): void => {
    followsEnd.current = scrollHeight - scrollTop - clientHeight < 30;
  };

  return (
    <div class="console">
      <h2>{text.console}</h2>
      <div
        ref={box}
        role="log"
        aria-label={text.console}
        // Every edit prints it all again, so the narrator picks what is read out.
        aria-live="off"
        data-empty={text.consoleEmpty}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it
        tabIndex={0}
        translate={false}
        onScroll={onScroll}
      >
        {log.earlier.value > 0 && <p class="omitted">{text.omitted(log.earlier.value)}</p>}
        {lines.map((line) => (
          <p key={line.id} class={line.level}>
            {line.level === 'omitted' ? text.omitted(line.count) : line.text}
          </p>
        ))}
      </div>
    </div>
  );
}
