declare global {
  interface WindowEventMap {
    'fledge:requested': CustomEvent<Promise<unknown>>;
  }
}

/**
 * Waits for a download that a press has asked for. If it fails, the result is undefined, and the
 * page's notice says why: see features/offline/download-notices.ts.
 */
export function requested<Value>(download: Promise<Value>): Promise<Value | undefined> {
  dispatchEvent(new CustomEvent('fledge:requested', { detail: download }));
  return download.catch(() => undefined);
}
