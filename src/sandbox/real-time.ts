// Taken before the virtual clock replaces them.
export const realNow: () => number = performance.now.bind(performance);
export const realAnimationFrame: typeof requestAnimationFrame = requestAnimationFrame.bind(window);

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
