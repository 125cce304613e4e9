import { hiddenRuns } from '../site-hidden-runs';
import { Checker } from './checker';

export const checker = new Checker(
  hiddenRuns,
  () =>
    new Worker(new URL('./worker/main.ts', import.meta.url), { type: 'module', name: 'checks' }),
);
