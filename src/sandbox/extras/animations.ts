import type { ClockFollower, Host } from '../extras-link';
import { interceptGetter, wrap } from '../intercept';
import { announce, CSS_EVENTS } from './animation-events';
import { mayComeOfHover } from './hover-styles';
import { isHeardAbove, muteRealEvents } from './listeners';

/** An animation that the browser holds still, at a rate of 0, and the clock moves. */
interface Driven {
  /** The rate that the program sees. */
  rate: number;
  movedAt: number;
  /** The last iteration that was announced. */
  iteration?: number;
  isNew: boolean;
  /** False for one that a replay may not have, and which therefore makes no frames. */
  isRepeatable: boolean;
}

const realRate = Object.getOwnPropertyDescriptor(Animation.prototype, 'playbackRate');
const { finish: reallyFinish } = Animation.prototype;

/** Puts CSS animations, transitions and `animate()` on the clock. */
export class Animations implements ClockFollower {
  private readonly driven = new Map<Animation, Driven>();
  private isUpdating = false;

  constructor(private readonly host: Host) {
    muteRealEvents(window, CSS_EVENTS);
    const { prototype } = Animation;
    const { driven } = this;
    Object.defineProperty(prototype, 'playbackRate', {
      get(this: Animation): number {
        return driven.get(this)?.rate ?? realRate?.get?.call(this);
      },
      set(this: Animation, rate: number): void {
        const state = driven.get(this);
        if (state) state.rate = Number(rate);
        else realRate?.set?.call(this, rate);
      },
    });
    interceptGetter(prototype, 'ready', (animation) => Promise.resolve(animation));
    wrap(prototype, 'updatePlaybackRate', (_, [rate], animation: Animation) => {
      animation.playbackRate = rate as number;
    });
    wrap(prototype, 'reverse', (_call, _args, animation: Animation) => {
      animation.playbackRate *= -1;
      animation.play();
    });
    // These go by the rate, so the browser is told it meanwhile.
    for (const name of ['play', 'finish']) {
      wrap(prototype, name, (call, _, animation: Animation) => {
        realRate?.set?.call(animation, animation.playbackRate);
        call();
        if (name === 'play' || driven.has(animation)) this.drive(animation);
      });
    }
    wrap(Element.prototype, 'animate', (call, args) => {
      const animation = call(...args) as Animation;
      this.drive(animation);
      return animation;
    });
  }

  get isBusy(): boolean {
    return [...this.driven.keys()].some(({ playState }) => playState !== 'paused');
  }

  update(): boolean {
    if (this.isUpdating) return false;
    this.isUpdating = true;
    for (const animation of document.getAnimations()) {
      if (this.driven.has(animation) || animation.playState === 'finished') continue;
      // The browser may have begun to move it already.
      this.drive(animation);
      animation.currentTime = 0;
    }
    const moved = [...this.driven].filter(([animation, state]) => this.move(animation, state));
    this.isUpdating = false;
    return moved.some(([, { isRepeatable }]) => isRepeatable);
  }

  private drive(animation: Animation): void {
    if (!this.driven.has(animation)) {
      const rate = animation.playbackRate;
      const isRepeatable = !mayComeOfHover(animation);
      this.driven.set(animation, { rate, movedAt: this.host.clock.now, isNew: true, isRepeatable });
      if (!isRepeatable && isFollowed(animation)) this.host.cannotRepeat(':hover');
      muteRealEvents(animation, ['finish', 'cancel']);
    }
    if (animation.playState !== 'finished') realRate?.set?.call(animation, 0);
  }

  /** Says whether it moved. */
  private move(animation: Animation, state: Driven): boolean {
    const passed = (this.host.clock.now - state.movedAt) * state.rate;
    state.movedAt = this.host.clock.now;
    const { playState, effect } = animation;
    const { endTime = 0, delay = 0, activeDuration = 0 } = effect?.getComputedTiming() ?? {};
    if (state.isNew) announce(animation, 'run', 0);
    state.isNew = false;
    if (playState === 'idle') {
      this.driven.delete(animation);
      announce(animation, 'cancel', 0);
      return false;
    }
    const time = Number(animation.currentTime) + (playState === 'running' ? passed : 0);
    const isAtEnd = state.rate < 0 ? time <= 0 : state.rate > 0 && time >= Number(endTime);
    const isOver = playState !== 'paused' && isAtEnd;
    if (isOver) {
      this.driven.delete(animation);
      realRate?.set?.call(animation, state.rate);
      reallyFinish.call(animation);
    } else if (playState === 'running' && passed !== 0) animation.currentTime = time;

    if (time >= delay || isOver) announceProgress(animation, state, isOver);
    if (isOver) announce(animation, 'end', Number(activeDuration));
    return playState === 'running' && passed !== 0;
  }
}

/** Whether the program listens for its events. */
function isFollowed(animation: Animation): boolean {
  const target = (animation.effect as KeyframeEffect | null)?.target ?? null;
  const kind = animation instanceof CSSTransition ? 'transition' : 'animation';
  return CSS_EVENTS.some((type) => type.startsWith(kind) && isHeardAbove(target, type));
}

function announceProgress(animation: Animation, state: Driven, isOver: boolean): void {
  const { currentIteration, duration } = animation.effect?.getComputedTiming() ?? {};
  const [before, iteration] = [state.iteration, currentIteration ?? state.iteration ?? 0];
  state.iteration = iteration;
  if (before === undefined) announce(animation, 'start', 0);
  else if (iteration !== before && !isOver)
    announce(animation, 'iteration', iteration * Number(duration));
}
