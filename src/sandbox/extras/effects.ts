import type { Action } from '../../core/effect-actions';
import { MOST_FILES } from '../../core/effect-limits';
import type { Effect } from '../../core/effects';
import type { Host } from '../extras-link';
import { installDownloads } from './downloads';
import { installFullscreen } from './fullscreen';
import { installStorage } from './storage';

/** Gives the function that takes what the page should do for the program. */
export function installEffects({ options, assets }: Host): () => Effect[] {
  // Only the latest effect on each thing matters, so a program that repeats one cannot flood the page.
  const waiting = {
    store: new Map<string, Effect>(),
    file: new Map<string, Effect>(),
    fullscreen: new Map<string, Effect>(),
  };
  let order = 0;
  const add = (thing: string, action: Action): void => {
    waiting[action.kind].set(thing, { order: ++order, action });
    // One more than the page takes lets it say that there were more.
    const [oldest = ''] = waiting.file.keys();
    if (waiting.file.size > MOST_FILES + 1) waiting.file.delete(oldest);
  };

  installStorage(options.storage ?? {}, (key, value) => add(key, { kind: 'store', key, value }));
  installDownloads(assets, (name, content) => add(name, { kind: 'file', name, content }));
  installFullscreen((isOn) => add('', { kind: 'fullscreen', isOn }));

  return () =>
    Object.values(waiting).flatMap((effects) => {
      const taken = [...effects.values()];
      effects.clear();
      return taken;
    });
}
