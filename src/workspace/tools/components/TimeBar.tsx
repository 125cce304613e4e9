import type { JSX } from 'preact';
import { toolsText } from '../../../i18n/tools';
import { Icon } from '../../../ui/components/Icon';
import type { Timeline } from '../timeline';
import type { Tools } from '../tools';

function Slider({ timeline }: { timeline: Timeline }): JSX.Element {
  const text = toolsText();
  const frame = timeline.position.value;
  return (
    <div class="timeline">
      <input
        type="range"
        aria-label={text.timeline}
        aria-busy={timeline.isBusy.value}
        min={timeline.start.value}
        max={Math.max(timeline.end.value, frame)}
        value={frame}
        onInput={({ currentTarget }) => timeline.scrub(currentTarget.valueAsNumber)}
      />
      <span aria-hidden="true" title={text.frame(frame)}>
        {frame}
      </span>
    </div>
  );
}

function Status({ timeline }: { timeline: Timeline }): JSX.Element {
  const text = toolsText();
  const progress = timeline.progress.value;
  return (
    <div class="time-status" role="status">
      {progress !== undefined ? (
        <p>
          {text.replaying}
          <progress value={progress} aria-hidden="true" />
          <button type="button" class="button" onClick={() => timeline.cancel()}>
            {text.cancel}
          </button>
        </p>
      ) : (
        timeline.restarted.value && <p>{text.restarted}</p>
      )}
    </div>
  );
}

interface ControlProps extends JSX.ButtonHTMLAttributes<HTMLButtonElement> {
  icon: Parameters<typeof Icon>[0]['name'];
  label: string;
}

/** Its label is hidden where there is little room. */
function Control({ icon, label, ...rest }: ControlProps): JSX.Element {
  return (
    <button type="button" class="button quiet time-control" aria-label={label} {...rest}>
      <Icon name={icon} />
      <span>{label}</span>
    </button>
  );
}

export function TimeBar({ tools }: { tools: Tools }): JSX.Element {
  const text = toolsText();
  const { timeline } = tools;
  const { playback } = tools.runner;
  const playing = playback.playing.value;
  return (
    <>
      <Slider timeline={timeline} />
      <Control
        icon={playing ? 'pause' : 'play'}
        label={playing ? text.pause : text.play}
        data-steady
        onClick={() => playback.setPlaying(!playing)}
      />
      <Control
        icon="back"
        label={text.back}
        title={text.backTip}
        data-back
        onClick={() => timeline.step(-1)}
      />
      <Control
        icon="step"
        label={text.step}
        title={text.stepTip}
        onClick={() => timeline.step(1)}
      />
      <Control
        icon="magnifier"
        label={text.tools}
        aria-expanded={tools.isPanelOpen.value}
        onClick={() => tools.togglePanel()}
      />
      <Status timeline={timeline} />
    </>
  );
}
