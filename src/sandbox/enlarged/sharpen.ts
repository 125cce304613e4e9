// Keeps a canvas crisp when it is shown larger than it is. The program's own canvas is left exactly
// as it would be, so all that the program reads is too. Each drawing call is repeated on a finer
// copy, which is shown in its place.
import { intercept, interceptSetter } from '../intercept';
import { Cover } from './cover';
import { FineCopy, finenessFor, NATIVE } from './fine-copy';

type Context = CanvasRenderingContext2D;

const READS = /^(constructor$|get|is|create|measure|drawFocus|scrollPath)/;
/** Drawing twice would slow a program that makes more calls than this, frame after frame. */
const CALLS_EACH_FRAME = 10_000;
/** A large picture that is drawn once is worth the wait. */
const MOST_CALLS_AT_ONCE = 200_000;

class Sharpener {
  private copy?: FineCopy;
  /** The context that the copy is keeping up with. */
  private followed?: Context;
  /** Canvases that have been used since they were last sized, and so are too late to start copying. */
  private readonly begun = new WeakSet<HTMLCanvasElement>();
  private callsLeft = MOST_CALLS_AT_ONCE;
  private hasDrawn = false;
  private hasChanged = false;
  private isWaiting = false;
  private readonly cover = new Cover();
  private readonly observer = new MutationObserver(() => this.noteChange());

  constructor() {
    const all = { subtree: true, childList: true, attributes: true, characterData: true };
    this.observer.observe(document.documentElement, all);
    for (const type of ['resize', 'load', 'transitionend', 'animationend']) {
      addEventListener(type, () => this.noteChange(), true);
    }
  }

  /** The copy that should repeat what is about to be done to `context`, if there is one. */
  copyOf(context: Context): FineCopy | undefined {
    if (context !== this.followed) this.begin(context);
    if (context !== this.followed) return undefined;
    if (!this.hasDrawn) this.askForFrame();
    this.hasDrawn = true;
    if (this.callsLeft-- <= 0) this.giveUp();
    return this.followed && this.copy;
  }

  /** The canvas is about to be emptied by being given a size. */
  noteSizing(canvas: HTMLCanvasElement): void {
    this.begun.delete(canvas);
    if (canvas === this.followed?.canvas) this.giveUp();
  }

  giveUp(): void {
    this.followed = undefined;
    this.noteChange();
  }

  private begin(context: Context): void {
    const { canvas } = context;
    if (this.begun.has(canvas)) return;
    this.begun.add(canvas);
    // p5 makes its buffers after its canvas, and hides them.
    const isFirst = !this.copy?.original.canvas.isConnected || this.copy.original === context;
    const fineness = isFirst && canvas.isConnected ? finenessFor(canvas) : 1;
    if (fineness < 2 || this.callsLeft < 0) return;
    if (this.copy?.original !== context) this.copy = new FineCopy(context);
    this.copy.reset(fineness);
    this.followed = context;
    this.noteChange();
  }

  private noteChange(): void {
    this.hasChanged = true;
    this.askForFrame();
  }

  private askForFrame(): void {
    if (!this.isWaiting) requestAnimationFrame(() => this.endFrame());
    this.isWaiting = true;
  }

  private endFrame(): void {
    const { copy, followed } = this;
    if (followed) this.callsLeft = Math.min(this.callsLeft + CALLS_EACH_FRAME, MOST_CALLS_AT_ONCE);
    if (this.hasChanged) {
      if (followed && copy?.isCurrent) this.cover.show(copy.canvas, followed.canvas);
      else this.cover.hide();
      this.observer.takeRecords();
    }
    this.isWaiting = this.hasDrawn = this.hasChanged = false;
  }
}

/** Call it before the program, and before anything else wraps the drawing methods. */
export function sharpenCanvas(): void {
  const sharpener = new Sharpener();
  const { prototype } = CanvasRenderingContext2D;
  for (const [name, native] of Object.entries(NATIVE)) {
    const { set, value: method } = native;
    if (set) {
      Object.defineProperty(prototype, name, {
        set(this: Context, value: unknown): void {
          const copy = sharpener.copyOf(this);
          Reflect.apply(set, this, [value]);
          copy?.set(name, value);
        },
      });
    } else if (typeof method === 'function' && !READS.test(name)) {
      const repeated = function (this: Context, ...args: unknown[]): void {
        const copy = sharpener.copyOf(this);
        Reflect.apply(method, this, args);
        // A program that works on its own dots means those dots.
        if (copy && (name === 'putImageData' || args[0] === this.canvas)) sharpener.giveUp();
        else copy?.call(name, args);
      };
      Reflect.set(prototype, name, repeated);
    }
  }
  for (const side of ['width', 'height']) {
    interceptSetter(HTMLCanvasElement.prototype, side, (canvas, length) => {
      sharpener.noteSizing(canvas);
      return length;
    });
  }
  intercept(HTMLCanvasElement.prototype, 'setAttribute', (canvas, [name]) => {
    if (name === 'width' || name === 'height') sharpener.noteSizing(canvas);
  });
}
