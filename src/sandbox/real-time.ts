// Taken before the virtual clock replaces them.
export const realNow: () => number = performance.now.bind(performance);
export const realAnimationFrame: typeof requestAnimationFrame = requestAnimationFrame.bind(window);
const realTimeout = setTimeout.bind(window);

export const realSleep = (ms: number): Promise<void> =>
  new Promise((resolve) => realTimeout(resolve, ms));

const channel = new MessageChannel();
const waiting: (() => void)[] = [];
channel.port1.onmessage = () => waiting.shift()?.();

/** Resolves in a fresh task, once promises have settled. Hidden frames do not throttle this. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    waiting.push(resolve);
    channel.port2.postMessage(0);
  });
}

/** No chain of promise callbacks that a program makes in passing is longer than this. */
const PROMISE_TURNS = 100;

/** Lets promise callbacks run, without letting the browser paint half of a frame. */
export async function runPromiseCallbacks(): Promise<void> {
  for (let turn = 0; turn < PROMISE_TURNS; turn++) await undefined;
}

/** A picture takes several frames to pass through Chromium's processes and reach its hit testing. */
const FRAMES_TO_SCREEN = 6;
let framesSeen: number | undefined;

/** The first call starts counting animation frames, which come only while the sandbox is in sight. */
export function hasPainted(): boolean {
  const count = (frames: number): void => {
    framesSeen = frames;
    if (frames < FRAMES_TO_SCREEN) realAnimationFrame(() => count(frames + 1));
  };
  if (framesSeen === undefined) count(0);
  return framesSeen === FRAMES_TO_SCREEN;
}
