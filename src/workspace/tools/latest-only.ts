/** Runs `work` when asked, one at a time. Any number of askings meanwhile make one more run. */
export function latestOnly(work: () => Promise<void>): () => Promise<void> {
  let running: Promise<void> | undefined;
  let isWanted = false;
  const drain = async (): Promise<void> => {
    try {
      while (isWanted) {
        // Work starts outside any effect that asked for it, so its signals are not followed.
        await undefined;
        isWanted = false;
        await work();
      }
    } finally {
      running = undefined;
    }
  };
  return () => {
    isWanted = true;
    running ??= drain();
    return running;
  };
}
