// The events of an animation, which a browser fires only when it paints.

export type Moment = 'run' | 'start' | 'iteration' | 'end' | 'cancel';

export const CSS_EVENTS = [
  ...['start', 'iteration', 'end', 'cancel'].map((moment) => `animation${moment}`),
  ...['run', 'start', 'end', 'cancel'].map((moment) => `transition${moment}`),
];

/** `elapsedMs` does not count the delay. */
export function announce(animation: Animation, moment: Moment, elapsedMs: number): void {
  const { target, pseudoElement } = (animation.effect as KeyframeEffect | null) ?? {};
  const init = { bubbles: true, elapsedTime: elapsedMs / 1000, pseudoElement: pseudoElement ?? '' };
  if (moment === 'end' || moment === 'cancel') {
    const { currentTime } = animation;
    const type = moment === 'end' ? 'finish' : moment;
    animation.dispatchEvent(new AnimationPlaybackEvent(type, { currentTime }));
  }
  if (animation instanceof CSSAnimation && moment !== 'run') {
    const { animationName } = animation;
    target?.dispatchEvent(new AnimationEvent(`animation${moment}`, { ...init, animationName }));
  } else if (animation instanceof CSSTransition) {
    const propertyName = animation.transitionProperty;
    target?.dispatchEvent(new TransitionEvent(`transition${moment}`, { ...init, propertyName }));
  }
}
