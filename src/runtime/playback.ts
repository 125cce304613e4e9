import { signal } from '@preact/signals';
import { ignoreClosed } from './sandbox';

const POLL_MS = 100;

/** A program on a stage. */
export interface Playable {
  /** Plays at this share of real time, or pauses at 0. */
  move(speed: number): Promise<void>;
  /** Fetches what has happened since the last time. */
  listen(): Promise<void>;
}

export const wantsStillness = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** Decides whether the program moves, and asks it for news only while it does. */
export class Playback {
  readonly playing = signal(!wantsStillness());
  readonly speed = signal(1);
  /** Set while something is drawn over the program, and needs news of every frame. */
  isFollowedClosely = false;
  private program?: Playable;
  private isHeld = false;
  private isOnScreen = true;
  private turn = 0;
  private readonly onVisibilityChange = (): void => void this.refresh();
  private readonly observer = new IntersectionObserver((entries) => {
    const isOnScreen = entries.at(-1)?.isIntersecting ?? true;
    if (isOnScreen === this.isOnScreen) return;
    this.isOnScreen = isOnScreen;
    void this.refresh();
  });

  constructor(stage: HTMLElement) {
    this.observer.observe(stage);
    document.addEventListener('visibilitychange', this.onVisibilityChange);
  }

  follow(program?: Playable): void {
    this.program = program;
    this.isHeld = false;
    void this.refresh();
  }

  setPlaying(playing: boolean): void {
    this.playing.value = playing;
    void this.refresh();
  }

  setSpeed(speed: number): void {
    this.speed.value = speed;
    void this.refresh();
  }

  /** Stops the program without pausing it for the learner. Resolves once all its news is in. */
  hold(): Promise<void> {
    this.isHeld = true;
    return this.refresh();
  }

  release(): void {
    if (this.isHeld) this.follow(this.program);
  }

  /** Resolves once the program has been told what to do, and has been heard from. */
  async refresh(): Promise<void> {
    const { program } = this;
    const turn = ++this.turn;
    const moves = this.playing.peek() && this.isOnScreen && !this.isHeld && !document.hidden;
    try {
      await program?.move(moves ? this.speed.peek() : 0);
      await program?.listen();
      if (program && moves) this.poll(program, turn).catch(ignoreClosed);
    } catch (error) {
      ignoreClosed(error);
    }
  }

  dispose(): void {
    this.observer.disconnect();
    document.removeEventListener('visibilitychange', this.onVisibilityChange);
  }

  private async poll(program: Playable, turn: number): Promise<void> {
    while (turn === this.turn) {
      await new Promise((resolve) =>
        this.isFollowedClosely ? requestAnimationFrame(resolve) : setTimeout(resolve, POLL_MS),
      );
      if (turn === this.turn) await program.listen();
    }
  }
}
