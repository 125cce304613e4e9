import { type ReadonlySignal, signal } from '@preact/signals';
import type { Report } from '../core/report';
import { type Resources, type Sandbox, silentMsIn } from './sandbox';
import { SandboxPool } from './sandbox-pool';
import { Stage } from './stage';

/** A place on the page where runs are shown, with sandboxes of its own: moving a frame reloads it. */
export class Display {
  readonly stage: Stage;
  readonly pool: SandboxPool;
  /** False while it is off screen or in a hidden tab. */
  readonly isVisible: ReadonlySignal<boolean>;
  private readonly lifetime = new AbortController();

  constructor(resources: Resources, title: string) {
    this.stage = new Stage(title);
    this.pool = new SandboxPool(this.stage.element, resources);
    this.isVisible = watchVisibility(this.stage.element, this.lifetime.signal);
  }

  /** How long a program here has been leaving a question unanswered. */
  get silentMs(): number {
    return silentMsIn(this.stage.element);
  }

  /** Resolves once the sandbox that was shown before can go. */
  show(sandbox: Sandbox, size: Report['size']): Promise<void> {
    return this.stage.show(sandbox.frame, size);
  }

  resize(size: Report['size']): void {
    this.stage.resize(size);
  }

  dispose(): void {
    this.lifetime.abort();
    this.pool.dispose();
    this.stage.dispose();
  }
}

function watchVisibility(element: HTMLElement, until: AbortSignal): ReadonlySignal<boolean> {
  const isVisible = signal(!document.hidden);
  let isOnScreen = true;
  const update = (): void => {
    isVisible.value = isOnScreen && !document.hidden;
  };
  const observer = new IntersectionObserver((entries) => {
    isOnScreen = entries.at(-1)?.isIntersecting ?? true;
    update();
  });
  observer.observe(element);
  document.addEventListener('visibilitychange', update, { signal: until });
  until.addEventListener('abort', () => observer.disconnect());
  return isVisible;
}
