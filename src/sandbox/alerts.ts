const MOST_ALERTS = 100;

const STYLE = `
  div { position: fixed; inset: 0; display: grid; place-items: center; pointer-events: none; }
  section { box-sizing: border-box; width: min(300px, 90vw); padding: 20px 20px 14px;
    border: 1px solid #d5d0c4; border-radius: 12px; background: #fff; color: #1d2430;
    box-shadow: 0 10px 30px #0003; font: 18px/1.4 system-ui, sans-serif; pointer-events: auto; }
  p { margin: 0 0 14px; max-height: 55vh; overflow: auto; white-space: pre-wrap;
    overflow-wrap: anywhere; }
  button { display: block; margin-left: auto; padding: 6px 20px; border: 0; border-radius: 8px;
    background: #1d2430; color: #fff; font: 600 15px/1.4 system-ui, sans-serif; cursor: pointer; }`;

/** Draws `alert`, which a sandbox may not open. Messages queue, and the program does not wait. */
export class Alerts {
  readonly host = document.createElement('fledge-alert');
  private readonly root = this.host.attachShadow({ mode: 'open' });
  /** The button's word, in the language of the page that made this frame. */
  private readonly ok = document.documentElement.getAttribute('data-ok') ?? '';
  private readonly queue: string[] = [];
  private readonly fresh: string[] = [];

  constructor(private readonly onClosed: (message: string) => void) {}

  get isShowing(): boolean {
    return this.queue.length > 0;
  }

  install(): void {
    window.alert = (...args: unknown[]): void => {
      if (this.queue.length >= MOST_ALERTS) return;
      const message = args.length > 0 ? String(args[0]) : '';
      this.fresh.push(message);
      if (this.queue.push(message) === 1) this.show();
    };
  }

  take(): string[] {
    return this.fresh.splice(0);
  }

  /** One whose words have been edited since it was closed stays open. */
  close(message: string): void {
    if (this.queue[0] === message) this.queue.shift();
    this.show();
  }

  dismissAll(): void {
    this.queue.length = 0;
    this.fresh.length = 0;
    this.show();
  }

  /** Says whether a real event was meant for the alert, which OK, Enter and Escape close. */
  takes(event: Event): boolean {
    const { type, key, repeat } = event as KeyboardEvent;
    const isOnAlert = event.target === this.host;
    const closes =
      type === 'keydown'
        ? this.isShowing && !repeat && (key === 'Enter' || key === 'Escape')
        : type === 'click' && event.composedPath()[0] === this.root.querySelector('button');
    // The focus stays where the program has it.
    if (isOnAlert && type === 'mousedown') event.preventDefault();
    if (closes) {
      event.preventDefault();
      const [message = ''] = this.queue;
      this.close(message);
      this.onClosed(message);
    }
    return closes || isOnAlert;
  }

  private show(): void {
    const [message] = this.queue;
    if (message === undefined) {
      this.host.remove();
      return;
    }
    if (!this.host.isConnected) {
      this.root.innerHTML = `<style>${STYLE}</style>
      <div><section role="alertdialog" aria-labelledby="m"><p id="m"></p><button></button></section></div>`;
      this.root.querySelector('button')?.append(this.ok);
      document.documentElement.append(this.host);
    }
    this.root.querySelector('p')?.replaceChildren(message);
  }
}
