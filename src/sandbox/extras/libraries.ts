import type { Host } from '../extras-link';

/** p5.sound's metronome asks for a worker that only sends it ticks, and a sandbox has no workers. */
class Ticker extends EventTarget {
  constructor() {
    super();
    setInterval(() => this.dispatchEvent(new MessageEvent('message', { data: 'tick' })), 1000 / 60);
  }

  postMessage(): void {
    // It is told how often to tick, and every tick of the clock is often enough.
  }
}

/** Runs p5 2 or p5.sound, with stand-ins for what they reach for as they load. */
export async function runLibraries(
  libraries: string[],
  { runScript, settle }: Host,
): Promise<void> {
  const { fetch } = window;
  // p5 2 looks for translations of its messages, first here and then on the internet.
  Object.assign(window, { fetch: () => Promise.reject(), Worker: Ticker });
  for (const library of libraries) runScript(library);
  await settle();
  window.fetch = fetch;
  Reflect.deleteProperty(window, 'Worker');
}
