import { SandboxPool } from '../sandbox-pool';
import { siteResources } from '../site-resources';
import { Checker } from './checker';

/** Sandboxes for runs that nobody watches. */
export function hiddenSpares(): SandboxPool {
  const wings = document.body.appendChild(document.createElement('div'));
  wings.style.cssText = 'position:fixed;top:0;width:0;height:0;contain:strict';
  return new SandboxPool(wings, siteResources);
}

export function createChecker(timeForAGoalMs?: number): Checker {
  const startWorker = (): Worker =>
    new Worker(new URL('./worker/main.ts', import.meta.url), { type: 'module', name: 'checks' });
  return new Checker(hiddenSpares(), startWorker, timeForAGoalMs);
}
