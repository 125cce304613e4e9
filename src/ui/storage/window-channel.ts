import { storageKey } from './preferences';

/** Messages to and from this site's other windows and tabs. */
export interface WindowChannel<Message> {
  /** The sender does not hear it. */
  post(message: Message): void;
  /** Gives a function that stops listening. */
  listen(hear: (message: Message) => void): () => void;
}

/**
 * Courses under different sub-paths keep apart. A page hears nothing while it is in the
 * back/forward cache, and where storage is refused it may never.
 */
export function windowChannel<Message>(name: string): WindowChannel<Message> {
  const listeners = new Set<(message: Message) => void>();
  let channel: BroadcastChannel | undefined;
  const connect = (): void => {
    try {
      channel = new BroadcastChannel(storageKey(name));
      channel.onmessage = ({ data }) => {
        for (const hear of listeners) hear(data);
      };
    } catch {
      // Firefox throws for a site that may not store anything.
    }
  };
  connect();
  // A message to a page in that cache would throw the page out of it.
  addEventListener('pagehide', () => {
    channel?.close();
    channel = undefined;
  });
  addEventListener('pageshow', () => channel ?? connect());
  return {
    post: (message) => channel?.postMessage(message),
    listen(hear) {
      listeners.add(hear);
      return () => listeners.delete(hear);
    },
  };
}

/** Calls `catchUp` when Back brings the page out of the cache, where it has missed messages. */
export function onReturn(catchUp: () => void): void {
  addEventListener('pageshow', ({ persisted }) => persisted && catchUp());
}
