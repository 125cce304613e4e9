import { RELOAD } from '../../core/extras';
import type { Request } from '../../core/report';
import type { Host } from '../extras-link';
import { storedNow } from './storage';

const LONGEST_TEXT = 2000;

/**
 * `prompt`, `confirm` and `location.reload()`, which a sandbox cannot do by itself. Each ends the
 * run with a request. The page then starts another, with the answer as part of its input.
 */
export function installRequests({ options, clock, alerts, stop }: Host): () => Request | undefined {
  const answers = [...(options.answers ?? [])];
  let request: Request | undefined;

  const ask = (kind: 'prompt' | 'confirm', message: unknown, preset: unknown): string | null => {
    const answer = answers.shift();
    if (answer !== undefined) {
      // These were read before the question was first answered.
      alerts.dismissAll();
      return answer;
    }
    const words = (text: unknown): string => String(text).slice(0, LONGEST_TEXT);
    request ??= { kind, message: words(message), preset: words(preset), tick: clock.tick };
    throw stop();
  };
  window.prompt = (message = '', preset = '') => ask('prompt', message, preset);
  window.confirm = (message = '') => ask('confirm', message, '') !== null;
  Reflect.set(location, RELOAD, () => {
    request ??= { kind: 'reload', storage: {} };
    // As in a browser, the rest of the running code has its turn first.
    queueMicrotask(stop);
  });
  return () => (request?.kind === 'reload' ? { ...request, storage: storedNow() } : request);
}
