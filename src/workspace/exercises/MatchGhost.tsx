import { effect, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { Task } from '../../core/task';
import { practiceText } from '../../i18n/practice';
import { DownloadFailed, useDownload } from '../../ui/components/DownloadFailed';
import { Icon } from '../../ui/components/Icon';
import { prefersReducedMotion } from '../../ui/reduced-motion';
import type { RunController } from '../run/run-controller';
import { drawGhostShapes } from './draw-ghost-shapes';
import { GhostFrames } from './ghost-frames';
import { GhostPlayer } from './ghost-player';
import { Layer } from './Layer';
import { Ruler } from './Ruler';

const MOST_PLACES_TOLD = 6;
const DENSITY = 2;

function GhostCanvas({ player }: { player: GhostPlayer }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height } = player.ghost.canvas;
  useEffect(
    () =>
      effect(() => {
        const ctx = canvas.current?.getContext('2d');
        if (!ctx) return;
        ctx.setTransform(DENSITY, 0, 0, DENSITY, 0, 0);
        ctx.clearRect(0, 0, width, height);
        drawGhostShapes(ctx, player.shapes.value, player.trail);
      }),
    [player],
  );
  return (
    <canvas
      ref={canvas}
      class="over-canvas ghost"
      width={width * DENSITY}
      height={height * DENSITY}
      style={{ width, height }}
    />
  );
}

/** For a ghost that has no moving program to keep time with. */
function GhostTime({ player }: { player: GhostPlayer }): JSX.Element | null {
  const text = practiceText();
  if (player.followsProgram.value || player.lastOwnFrame.value === 0) return null;
  const isPlaying = player.isPlaying.value;
  return (
    <>
      <button
        type="button"
        class="button quiet"
        aria-label={isPlaying ? text.pauseGhost : text.playGhost}
        onClick={() => {
          player.isPlaying.value = !isPlaying;
        }}
      >
        <Icon name={isPlaying ? 'pause' : 'play'} />
      </button>
      <input
        type="range"
        aria-label={text.ghostFrame}
        min={1}
        max={player.lastOwnFrame.value}
        value={player.frame.value}
        onInput={({ currentTarget }) => player.show(currentTarget.valueAsNumber)}
      />
      <span class="frame" aria-hidden="true">
        {player.frame.value}
      </span>
    </>
  );
}

function GhostPlaces({ player }: { player: GhostPlayer }): JSX.Element {
  const shapes = player.isStill.value ? player.shapes.value : [];
  const places = shapes
    .slice(0, MOST_PLACES_TOLD)
    .map(({ x, y }) => `(${Math.round(x * 10) / 10}, ${Math.round(y * 10) / 10})`);
  if (shapes.length > MOST_PLACES_TOLD) places.push('…');
  return <p role="status">{places.length > 0 && practiceText().ghostAt(places.join(' '))}</p>;
}

/** Lays a Match exercise's solution over the canvas, with a ruler to read it by. */
export function MatchGhost({
  task,
  controller,
}: {
  task: Task;
  controller: RunController;
}): JSX.Element {
  const text = practiceText();
  const player = useSignal<GhostPlayer | undefined>(undefined);
  const isRuled = useSignal(true);
  const lifetime = useMemo(() => new AbortController(), []);
  useEffect(() => () => lifetime.abort(), []);
  const failure = useDownload(async () => {
    const ghost = await GhostFrames.of(task, lifetime.signal);
    player.value = new GhostPlayer(ghost, controller, !prefersReducedMotion());
  });
  useEffect(() => player.value?.start(), [player.value]);
  if (failure) return <DownloadFailed message={text.ghostFailed} {...failure} />;

  const canvas = player.value?.ghost.canvas;
  return (
    <section class="ghost-controls" aria-label={text.ghost} aria-busy={!canvas}>
      <strong>{text.ghost}</strong>
      {player.value && <GhostTime player={player.value} />}
      <label>
        <input
          type="checkbox"
          checked={isRuled.value}
          onChange={({ currentTarget }) => {
            isRuled.value = currentTarget.checked;
          }}
        />
        {text.ruler}
      </label>
      {player.value && <GhostPlaces player={player.value} />}
      <Layer parent={controller.display.stage.overlay}>
        {canvas && isRuled.value && (
          <svg class="over-canvas" width={canvas.width} height={canvas.height} aria-hidden="true">
            <Ruler {...canvas} />
          </svg>
        )}
        {player.value && <GhostCanvas player={player.value} />}
      </Layer>
    </section>
  );
}
