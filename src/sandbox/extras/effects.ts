import type { Effect } from '../../core/effects';
import type { Host } from '../extras-link';

/** Gives the function that takes what the page should do for the program. */
export function installEffects(_host: Host): () => Effect[] {
  const effects: Effect[] = [];
  return () => effects.splice(0);
}
