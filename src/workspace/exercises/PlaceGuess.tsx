import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Question } from '../../core/exercise';
import { practiceText } from '../../i18n/practice';
import type { Workspace } from '../workspace';
import { GuessForm } from './GuessForm';
import { Layer } from './Layer';
import { Ruler } from './Ruler';
import { stopAtFrame } from './stop-at-frame';

interface Props {
  workspace: Workspace;
  question: Question & { what: 'place' };
}

/** The ring holds every place that would make the guess right. */
function Marker({
  place: [x, y],
  within,
}: {
  place: string[];
  within: number;
}): JSX.Element | null {
  if (!x || !y) return null;
  return (
    <g class="guess-marker" transform={`translate(${Number(x)} ${Number(y)})`}>
      <circle r={within} />
      <path d="M-5 0H5M0 -5V5" />
    </g>
  );
}

/** Takes a guess on a ruled canvas, or in two boxes. */
export function PlaceForm({ workspace, question }: Props): JSX.Element {
  const text = practiceText();
  const [width, height] = question.size;
  const place = useSignal(['', '']);
  const point = ({
    currentTarget,
    clientX,
    clientY,
  }: JSX.TargetedMouseEvent<SVGSVGElement>): void => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      currentTarget.getScreenCTM()?.inverse(),
    );
    const onCanvas = (value: number, most: number): string =>
      String(Math.round(Math.max(0, Math.min(value, most))));
    place.value = [onCanvas(x, width), onCanvas(y, height)];
  };
  return (
    <GuessForm onGuess={() => workspace.guess(place.value.map(Number).join())}>
      <p>{text.guessPlace}</p>
      {['x', 'y'].map((axis, index) => (
        <label key={axis} class="coordinate" translate={false}>
          {axis}
          <input
            class="field"
            type="number"
            step="any"
            required
            min={0}
            max={question.size[index]}
            value={place.value[index]}
            onInput={({ currentTarget }) => {
              place.value = place.value.map((old, at) =>
                at === index ? currentTarget.value : old,
              );
            }}
          />
        </label>
      ))}
      <Layer parent={workspace.controller.display.stage.element}>
        {/* biome-ignore lint/a11y/useKeyWithClickEvents: The two boxes do the same by keyboard. */}
        <svg
          class="ruled-canvas"
          viewBox={`0 0 ${width} ${height}`}
          role="img"
          aria-label={text.ruledCanvas}
          onClick={point}
        >
          <rect width={width} height={height} />
          <Ruler width={width} height={height} />
          <Marker place={place.value} within={question.within} />
        </svg>
      </Layer>
    </GuessForm>
  );
}

/** Lays the guess over the program, and stops that at the frame that was asked about. */
export function PlaceOutcome({
  workspace,
  question,
  guess,
}: Props & { guess: string }): JSX.Element {
  const { controller } = workspace;
  const [width, height] = question.size;
  useEffect(
    () => (question.frame > 0 ? stopAtFrame(controller, question.frame) : undefined),
    [question],
  );
  return (
    <>
      <span translate={false}>({guess.replace(',', ', ')})</span>
      <Layer parent={controller.display.stage.overlay}>
        {controller.shown.run.value && (
          <svg class="over-canvas" width={width} height={height} aria-hidden="true">
            <Ruler width={width} height={height} />
            <Marker place={guess.split(',')} within={question.within} />
          </svg>
        )}
      </Layer>
    </>
  );
}
