// Cancelling is an `AbortSignal`, and whatever is cancelled throws the signal's reason.

/** For work that always goes on to its end. */
export const neverAborts: AbortSignal = new AbortController().signal;

/** Settles as `work` does, unless the signal comes first. The work itself goes on. */
export function abortable<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    else signal.addEventListener('abort', abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}

/** For the end of a chain that nobody waits for. */
export function ignoreAbort(error: unknown): undefined {
  if ((error as Error | undefined)?.name !== 'AbortError') throw error;
}

/** Work of which only the latest matters. */
export class Latest {
  private current?: AbortController;

  /** Cancels the work before, and gives the signal for the next. */
  begin(): AbortSignal {
    this.cancel();
    this.current = new AbortController();
    return this.current.signal;
  }

  cancel(): void {
    this.current?.abort();
  }
}
