import { FILM_FRAMES } from '../../core/film';
import type { Shot } from '../../core/look';

const MOST_BYTES = 88e6;
/** What a shot's objects take, besides its numbers and pixels. */
const SHOT_BYTES = 500;

const tapeBytes = ({ tape }: Shot): number =>
  tape ? tape.codes.buffer.byteLength + tape.numbers.buffer.byteLength + tape.extras.length * 2 : 0;

const bytesOf = (shot: Shot): number =>
  SHOT_BYTES + tapeBytes(shot) + (shot.still?.data.length ?? 0);

/** The shots of a run's latest frames, within a fixed amount of memory. */
export class Film {
  /** The pictures that tapes draw, by their names there. */
  readonly images = new Map<string, ImageData>();
  bytes = 0;
  private readonly shots = new Map<number, Shot>();
  private first = Infinity;
  private last = -1;

  constructor(private readonly mostBytes = MOST_BYTES) {}

  add(shots: Shot[], images: Record<string, ImageData> = {}): void {
    for (const [name, image] of Object.entries(images)) {
      if (this.images.has(name) || this.bytes + image.data.length > this.mostBytes) continue;
      this.images.set(name, image);
      this.bytes += image.data.length;
    }
    for (const shot of shots) {
      // A replay starts filming with a still, which must not take the place of a tape.
      if (shot.tape || !this.shots.get(shot.frame)?.tape) this.put(shot.frame, shot);
      this.first = Math.min(this.first, shot.frame);
      this.last = Math.max(this.last, shot.frame);
    }
    this.trim();
  }

  /** Forgets this frame and those after it. */
  cutFrom(frame: number): void {
    this.drop((number) => number >= frame);
    this.last = Math.min(this.last, frame - 1);
  }

  clear(): void {
    this.shots.clear();
    this.images.clear();
    this.bytes = 0;
    this.first = Infinity;
    this.last = -1;
  }

  /**
   * The shots that make a frame's picture, in order: one that is whole by itself, then the tapes
   * that draw over it. Where tapes are missing, this is just the nearest still before the frame.
   */
  shotsFor(frame: number): Shot[] {
    let needed: Shot[] = [];
    for (let number = frame; number >= Math.max(this.first, frame - FILM_FRAMES); number--) {
      const shot = this.shots.get(number);
      if (shot?.still || shot?.tape?.covers) return [shot, ...needed];
      needed = shot?.tape ? [shot, ...needed] : [];
    }
    return [];
  }

  /** The first frame whose drawing may still show in this one. */
  restsOn(frame: number): number {
    return this.shots.get(frame)?.tape?.covers ? frame : 0;
  }

  private put(frame: number, shot?: Shot): void {
    const old = this.shots.get(frame);
    this.bytes += (shot ? bytesOf(shot) : 0) - (old ? bytesOf(old) : 0);
    if (shot) this.shots.set(frame, shot);
    else this.shots.delete(frame);
  }

  private drop(isUnwanted: (frame: number) => boolean): void {
    for (const frame of this.shots.keys()) if (isUnwanted(frame)) this.put(frame);
  }

  private trim(): void {
    // The timeline's first frame may rest on a still from a little before it.
    const oldest = this.last - FILM_FRAMES - 30;
    if (this.first < oldest) this.drop((frame) => frame < oldest);
    this.first = Math.max(this.first, oldest);
    // The oldest tapes go first, leaving their stills. Only then do stills go.
    for (const keepsStills of [true, false]) {
      for (const [frame, shot] of this.shots) {
        if (this.bytes <= this.mostBytes) return;
        this.put(frame, keepsStills && shot.still ? { ...shot, tape: undefined } : undefined);
      }
    }
  }
}
