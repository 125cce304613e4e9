import type { JSX } from 'preact';
import { linesText } from '../../../i18n/lines';
import { Icon } from '../../../ui/components/Icon';
import type { Lines, Way } from '../lines';

interface MoveProps {
  label: string;
  tip: string;
  look?: string;
  isPossible: boolean;
  onClick(): void;
}

/** It is never truly disabled, so that it keeps the keyboard's focus at the end of a frame. */
function Move({ label, tip, look = '', isPossible, onClick }: MoveProps): JSX.Element {
  return (
    <button
      type="button"
      class={`button ${look}`}
      title={tip}
      aria-disabled={!isPossible}
      onClick={onClick}
    >
      {label}
    </button>
  );
}

export function Moves({ lines }: { lines: Lines }): JSX.Element {
  const { moves, tips } = linesText();
  const propsFor = (way: Way): MoveProps => ({
    label: moves[way],
    tip: tips[way],
    isPossible: lines.canMove(way),
    onClick: () => lines.move(way),
  });
  return (
    <div class="lines-row lines-moves">
      <Move {...propsFor('previous')} />
      <Move {...propsFor('next')} look="primary" />
      <Move {...propsFor('over')} />
      <Move {...propsFor('nextTurn')} />
      <Move {...propsFor('nextShape')} />
    </div>
  );
}

function FrameSwitch({ lines }: { lines: Lines }): JSX.Element | null {
  const text = linesText();
  const frames = lines.frames.value;
  if (!frames) return null;
  return (
    <span class="lines-frames">
      {frames.all.map((each) => (
        <button
          key={each}
          type="button"
          class="button quiet"
          aria-pressed={each === frames.chosen}
          onClick={() => lines.showFrame(each)}
        >
          {each === 0 ? text.setUp : text.frame(each)}
        </button>
      ))}
    </span>
  );
}

/** Which frame, how far through it, and the way to a chosen line. */
export function Places({ lines }: { lines: Lines }): JSX.Element {
  const text = linesText();
  const [frame, step] = [lines.logged.value?.frame, lines.step.value];
  const steps = frame?.steps ?? [];
  const runToLine = (event: Event): void => {
    event.preventDefault();
    void lines.runTo(lines.chosenLine.peek());
  };
  return (
    <div class="lines-row lines-places">
      <FrameSwitch lines={lines} />
      <input
        type="range"
        aria-label={text.slider}
        aria-valuetext={step && frame && text.at(frame.placeOf(step).line)}
        max={Math.max(0, steps.length - 1)}
        value={step ? steps.indexOf(step) : 0}
        onInput={({ currentTarget }) => lines.go(() => steps[currentTarget.valueAsNumber]?.count)}
      />
      <div class="lines-ending">
        <form onSubmit={runToLine}>
          <button type="submit" class="button" title={text.runToTip}>
            {text.runTo}
          </button>
          <input
            type="number"
            class="field"
            inputMode="numeric"
            min={1}
            required
            aria-label={text.lineNumber}
            value={lines.chosenLine.value || ''}
            onInput={({ currentTarget }) => {
              lines.chosenLine.value = currentTarget.valueAsNumber || 0;
            }}
          />
        </form>
        <button
          type="button"
          class="button quiet"
          aria-label={text.close}
          title={text.close}
          onClick={() => lines.tools.toggle('lines')}
        >
          <Icon name="close" />
        </button>
      </div>
    </div>
  );
}
