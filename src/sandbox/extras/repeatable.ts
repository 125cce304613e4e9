// Less common sources of time and chance, put on the run's clock and seed.
import { TICK_MS } from '../../core/tick';
import type { Host } from '../extras-link';
import { interceptGetter, wrap } from '../intercept';
import { seededRandom } from '../random';
import { arrivalOf } from './arrival';

/** What an idle callback is told that it has left, less this much each time that it asks. */
const IDLE_MS = 10;
const IDLE_STEP_MS = 1;

export function makeRepeatable(host: Host): void {
  seedCrypto(host.options.seed);
  clockDates(host);
  clockIdleTime(host);
  waitForPictures(host);
  repeatPointers();
}

function seedCrypto(seed: number): void {
  // A sequence of its own, so that `Math.random` gives what it would without these.
  const random = seededRandom(~seed);
  const byte = (): number => Math.floor(random() * 256);
  wrap(Crypto.prototype, 'getRandomValues', (call, args) => {
    const array = call(...args) as Uint8Array;
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    bytes.set(bytes.map(byte));
    return array;
  });
  wrap(Crypto.prototype, 'randomUUID', () =>
    'xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx'.replace(/[xy]/g, (digit) =>
      (digit === 'x' ? byte() % 16 : 8 + (byte() % 4)).toString(16),
    ),
  );
}

function clockDates({ clock }: Host): void {
  const Virtual = window.Date;
  const { prototype } = Intl.DateTimeFormat;
  interceptGetter(prototype, 'format', (_, format: (date?: unknown) => string) => {
    return (date = Virtual.now()) => format(date);
  });
  wrap(prototype, 'formatToParts', (call, [date = Virtual.now()]) => call(date));
  const timeOrigin = Virtual.now();
  interceptGetter(Performance.prototype, 'timeOrigin', () => timeOrigin);
  interceptGetter(AnimationTimeline.prototype, 'currentTime', () => clock.now);
}

function clockIdleTime({ clock }: Host): void {
  wrap(window, 'requestIdleCallback', (_, [callback]) => {
    // The clock stands still in a callback, and a loop that waits for the deadline must end.
    let left = IDLE_MS + IDLE_STEP_MS;
    const timeRemaining = (): number => {
      left = Math.max(0, left - IDLE_STEP_MS);
      return left;
    };
    const deadline = { didTimeout: false, timeRemaining };
    return clock.setTimer(() => (callback as IdleRequestCallback)(deadline), TICK_MS, false);
  });
  wrap(window, 'cancelIdleCallback', (_, [id]) => clock.clearTimer(Number(id)));
}

/** The browser's own `decode` and `toBlob` wait for rendering, which a hidden frame never has. */
function waitForPictures({ assets, faults }: Host): void {
  wrap(HTMLImageElement.prototype, 'decode', async (_call, _args, image: HTMLImageElement) => {
    await assets.waitFor(arrivalOf(image));
    if (!image.naturalWidth)
      throw new DOMException('The source image cannot be decoded.', 'EncodingError');
  });
  wrap(HTMLCanvasElement.prototype, 'toBlob', (_, args, canvas: HTMLCanvasElement) => {
    const [callback, type, quality] = args as Parameters<HTMLCanvasElement['toBlob']>;
    const address = canvas.width * canvas.height > 0 && canvas.toDataURL(type, quality);
    const made = address ? fetch(address).then((response) => response.blob()) : undefined;
    assets
      .waitFor(Promise.resolve(made ?? null))
      .then(callback)
      .catch((error) => faults.threw(error));
  });
  wrap(window.OffscreenCanvas?.prototype, 'convertToBlob', (call, args) =>
    assets.waitFor(call(...args) as Promise<Blob>),
  );
  for (const name of ['readAsText', 'readAsDataURL', 'readAsArrayBuffer', 'readAsBinaryString']) {
    wrap(FileReader.prototype, name, (call, args, reader: FileReader) => {
      call(...args);
      void assets.waitFor(new Promise((ended) => reader.addEventListener('loadend', ended)));
    });
  }
}

/** A recording holds one place for each event, and a replay has no real pointer to capture. */
function repeatPointers(): void {
  wrap(PointerEvent.prototype, 'getCoalescedEvents', (_call, _args, event) => [event]);
  wrap(PointerEvent.prototype, 'getPredictedEvents', () => []);
  const captors = new Map<unknown, unknown>();
  wrap(Element.prototype, 'setPointerCapture', (call, [id], element) => {
    call(id);
    captors.set(id, element);
  });
  wrap(Element.prototype, 'releasePointerCapture', (call, [id], element) => {
    call(id);
    if (captors.get(id) === element) captors.delete(id);
  });
  wrap(Element.prototype, 'hasPointerCapture', (_, [id], element) => captors.get(id) === element);
  addEventListener(
    'gotpointercapture',
    (event) => captors.set(event.pointerId, event.target),
    true,
  );
  addEventListener('lostpointercapture', (event) => captors.delete(event.pointerId), true);
}
