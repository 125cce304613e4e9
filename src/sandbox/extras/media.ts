import type { ClockFollower, Host } from '../extras-link';
import { wrap } from '../intercept';
import { isHeard, listenFirst, muteRealEvents, onGesture } from './listeners';
import { SoundPermits } from './sound-permits';

/** Where a sound is by the clock. The real element follows this, and only while the run is live. */
interface Playback {
  isPlaying: boolean;
  hasEnded: boolean;
  isLoaded: boolean;
  seconds: number;
  movedAt: number;
  /** Events that the program has still to be given. */
  events: string[];
}

const PLAYBACK_EVENTS = [
  'play',
  'playing',
  'pause',
  'ended',
  'timeupdate',
  'seeking',
  'seeked',
  'waiting',
];
const LOADING_EVENTS = ['loadedmetadata', 'loadeddata', 'canplay', 'canplaythrough', 'error'];
/** A browser fires these again after every seek, and so whenever the real element is set going. */
const READY_EVENTS = ['canplay', 'canplaythrough'];
const UNSTARTED = { isPlaying: false, hasEnded: false, isLoaded: false, seconds: 0 };
const SECONDS_BETWEEN_UPDATES = 0.25;
/** Some browsers load no sound until they are touched. The clock waits no longer than this. */
const LONGEST_LOAD_MS = 2000;

const { prototype } = HTMLMediaElement;
const { play: reallyPlay, pause: reallyPause } = prototype;
const realPaused = Object.getOwnPropertyDescriptor(prototype, 'paused');
const realTime = Object.getOwnPropertyDescriptor(prototype, 'currentTime');

/** Puts `Audio` and `<audio>` on the clock, so that they pause with it and are silent in a replay. */
export class Media implements ClockFollower {
  private readonly playbacks = new WeakMap<HTMLMediaElement, Playback>();
  private readonly active = new Set<HTMLMediaElement>();
  /** Elements that have been given an address since the last update. */
  private readonly loading = new Set<HTMLMediaElement>();
  private readonly durations = new Map<string, number>();
  private readonly permits = new SoundPermits();
  private isLive = false;

  constructor(private readonly host: Host) {
    wrap(prototype, 'play', (_call, _args, media: HTMLMediaElement) => {
      this.play(media);
      const begun = host.assets.settled().then(() => {
        if (media.error) throw new DOMException(media.error.message, 'NotSupportedError');
      });
      // A file that is missing has been named already.
      begun.catch(() => undefined);
      return begun;
    });
    wrap(prototype, 'pause', (_call, _args, media: HTMLMediaElement) => this.pause(media));
    wrap(prototype, 'load', (call, _, media: HTMLMediaElement) => {
      call();
      this.noteSource(media);
    });
    onGesture(() => {
      if (this.isLive) this.permits.request((media) => this.playbackOf(media).isPlaying);
      for (const media of this.active) {
        const wasRefused = this.playbackOf(media).isPlaying && media.played.length === 0;
        if (this.isLive && wasRefused) this.sound(media);
      }
    });
    this.define('paused', (media) => !this.playbackOf(media).isPlaying);
    this.define('ended', (media) => this.playbackOf(media).hasEnded);
    this.define(
      'currentTime',
      (media) => this.playbackOf(media).seconds,
      (media, seconds) => this.seek(media, seconds),
    );
  }

  get isBusy(): boolean {
    return this.active.size > 0;
  }

  /** An element has been given something to play, and so starts afresh. */
  noteSource(media: HTMLMediaElement): void {
    Object.assign(this.playbackOf(media), UNSTARTED);
    this.loading.add(media);
    this.permits.add(media);
    // By then the program has added its listeners.
    queueMicrotask(() => {
      if (!this.loading.delete(media)) return;
      if (LOADING_EVENTS.some((type) => isHeard(media, type)))
        this.waitFor(media, 'canplaythrough');
      if (!media.autoplay) return;
      reallyPause.call(media);
      this.play(media);
    });
  }

  update(): boolean {
    let isTold = false;
    for (const media of [...this.active]) {
      const playback = this.playbackOf(media);
      if (playback.isPlaying) this.move(media, playback);
      if (!playback.isPlaying) this.active.delete(media);
      for (const type of playback.events.splice(0)) {
        isTold ||= isHeard(media, type);
        media.dispatchEvent(new Event(type));
      }
    }
    return isTold;
  }

  setLive(isLive: boolean): void {
    if (isLive === this.isLive) return;
    this.isLive = isLive;
    for (const media of this.active) {
      if (isLive && this.playbackOf(media).isPlaying) this.sound(media);
      else reallyPause.call(media);
    }
  }

  private play(media: HTMLMediaElement): void {
    const playback = this.playbackOf(media);
    if (media instanceof HTMLVideoElement) this.host.cannotRepeat('<video>');
    if (playback.isPlaying) return;
    if (playback.hasEnded) playback.seconds = 0;
    Object.assign(playback, { isPlaying: true, hasEnded: false, movedAt: this.host.clock.now });
    this.tell(media, 'play', 'playing');
    if (this.durationOf(media) === undefined) this.waitFor(media, 'loadedmetadata');
    if (this.isLive) this.sound(media);
  }

  private pause(media: HTMLMediaElement): void {
    const playback = this.playbackOf(media);
    reallyPause.call(media);
    if (playback.isPlaying) this.tell(media, 'pause');
    playback.isPlaying = false;
  }

  private seek(media: HTMLMediaElement, seconds: number): void {
    const playback = this.playbackOf(media);
    realTime?.set?.call(media, seconds);
    Object.assign(playback, { seconds: Math.max(0, seconds), hasEnded: false });
    this.tell(media, 'seeking', 'seeked', ...(playback.isLoaded ? READY_EVENTS : []));
    // The real sound may have ended a moment before the clock's.
    if (playback.isPlaying && this.isLive) this.sound(media);
  }

  private move(media: HTMLMediaElement, playback: Playback): void {
    const { now } = this.host.clock;
    const [before, duration] = [playback.seconds, this.durationOf(media) ?? Infinity];
    playback.seconds += ((now - playback.movedAt) / 1000) * media.playbackRate;
    playback.movedAt = now;
    const beat = (seconds: number): number => Math.floor(seconds / SECONDS_BETWEEN_UPDATES);
    if (beat(before) !== beat(playback.seconds)) playback.events.push('timeupdate');
    if (playback.seconds < duration) return;
    if (media.loop) playback.seconds = playback.seconds % duration || 0;
    else {
      Object.assign(playback, { isPlaying: false, hasEnded: true, seconds: duration });
      playback.events.push('pause', 'ended');
    }
  }

  private sound(media: HTMLMediaElement): void {
    realTime?.set?.call(media, this.playbackOf(media).seconds);
    // A refusal is no mistake in the program.
    reallyPlay.call(media).catch(() => undefined);
  }

  private tell(media: HTMLMediaElement, ...types: string[]): void {
    this.playbackOf(media).events.push(...types);
    this.active.add(media);
  }

  /** Known for any address that has been loaded once, so that the clock waits for each only once. */
  private durationOf(media: HTMLMediaElement): number | undefined {
    const address = media.src || media.currentSrc;
    if (media.readyState > 0) this.durations.set(address, media.duration);
    else if (media.error) this.durations.set(address, 0);
    return this.durations.get(address);
  }

  private waitFor(media: HTMLMediaElement, type: string): void {
    const { assets, cannotRepeat, realSleep } = this.host;
    const address = media.src || media.querySelector('source')?.src;
    if (!address || media.error || media.readyState === media.HAVE_ENOUGH_DATA) return;
    if (media.preload !== 'auto') media.preload = 'auto';
    const arrived = new Promise<boolean>((resolve) => {
      for (const each of [type, 'error']) listenFirst(media, each, () => resolve(true));
    });
    const waited = Promise.race([arrived, realSleep(LONGEST_LOAD_MS)]).then((isInTime) => {
      if (isInTime) return;
      this.durations.set(media.src || media.currentSrc, Infinity);
      cannotRepeat(`"${type}"`);
    });
    void assets.waitFor(waited);
  }

  private playbackOf(media: HTMLMediaElement): Playback {
    let playback = this.playbacks.get(media);
    if (!playback) {
      playback = { ...UNSTARTED, movedAt: 0, events: [] };
      this.playbacks.set(media, playback);
      if (media.controls) this.followControls(media, playback);
      muteRealEvents(media, PLAYBACK_EVENTS);
      passOnlyOnce(media, playback);
    }
    return playback;
  }

  /** With `controls`, the user works the real element. */
  private followControls(media: HTMLMediaElement, playback: Playback): void {
    for (const type of ['play', 'pause']) {
      listenFirst(media, type, ({ isTrusted }) => {
        const isPlaying = !realPaused?.get?.call(media);
        const hasRunOut = realTime?.get?.call(media) >= media.duration;
        if (!isTrusted || !this.isLive || isPlaying === playback.isPlaying || hasRunOut) return;
        this.host.cannotRepeat(`<${media.localName} controls>`);
        if (isPlaying) this.play(media);
        else this.pause(media);
      });
    }
  }

  private define<Value>(
    name: string,
    get: (media: HTMLMediaElement) => Value,
    set?: (media: HTMLMediaElement, value: Value) => void,
  ): void {
    Object.defineProperty(prototype, name, {
      get(this: HTMLMediaElement): Value {
        return get(this);
      },
      set(this: HTMLMediaElement, value: Value): void {
        set?.(this, value);
      },
    });
  }
}

function passOnlyOnce(media: HTMLMediaElement, playback: Playback): void {
  for (const type of READY_EVENTS) {
    listenFirst(media, type, (event) => {
      if (event.isTrusted && playback.isLoaded) event.stopImmediatePropagation();
      playback.isLoaded ||= type === 'canplaythrough';
    });
  }
}
