import { storageKey } from './preferences';

/** Messages to and from this site's other windows and tabs. */
export interface WindowChannel<Message> {
  /** The sender does not hear it. */
  post(message: Message): void;
  /** Gives a function that stops listening. */
  listen(hear: (message: Message) => void): () => void;
}

/** Courses under different sub-paths keep apart. Where storage is refused, it may stay silent. */
export function windowChannel<Message>(name: string): WindowChannel<Message> {
  let channel: BroadcastChannel | undefined;
  try {
    channel = new BroadcastChannel(storageKey(name));
  } catch {
    // Firefox throws for a site that may not store anything.
  }
  return {
    post: (message) => channel?.postMessage(message),
    listen(hear) {
      const onMessage = ({ data }: MessageEvent<Message>): void => hear(data);
      channel?.addEventListener('message', onMessage);
      return () => channel?.removeEventListener('message', onMessage);
    },
  };
}
