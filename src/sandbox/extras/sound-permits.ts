const { play: reallyPlay, pause: reallyPause } = HTMLMediaElement.prototype;

/** A program that makes a new element for each sound would fill any list. */
const MOST_WAITING = 64;

/**
 * Safari lets an element make sound only if it has once been played during a tap or a key press, and
 * a game plays its sounds from a timer. So each is started, and stopped unheard, at the next of those.
 */
export class SoundPermits {
  private readonly waiting = new Set<HTMLMediaElement>();

  add(media: HTMLMediaElement): void {
    const isWanted = media instanceof HTMLAudioElement && this.waiting.size < MOST_WAITING;
    if (isWanted) this.waiting.add(media);
  }

  /** Call it during a gesture. An element that the program is playing must not be stopped. */
  request(isPlaying: (media: HTMLMediaElement) => boolean): void {
    for (const media of this.waiting) {
      if (isPlaying(media)) continue;
      this.waiting.delete(media);
      // Not every touch counts as a gesture.
      reallyPlay.call(media).catch(({ name }) => name === 'NotAllowedError' && this.add(media));
      reallyPause.call(media);
    }
  }
}
