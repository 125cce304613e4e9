import { librariesAddress, workerAddress } from 'fledge:type-service';
import { signal } from '@preact/signals';
import type { Files } from '../../../core/program';
import { Remote } from '../../../core/rpc';
import type { TypeCommands } from './worker/main';

const PATIENCE_MS = 3000;

/** The page's end of the type service. Until it is ready, and if it fails, it answers nothing. */
class TypeClient {
  readonly ready = signal(false);
  private remote?: Remote<TypeCommands>;

  /** Does nothing if the service has been started already. After a failure, it tries again. */
  async start(files: Files): Promise<void> {
    if (this.remote) return;
    const worker = new Worker(workerAddress, { type: 'module', name: 'types' });
    const remote = new Remote<TypeCommands>(worker);
    const stop = (): void => {
      worker.terminate();
      remote.close(new Error('The type service stopped.'));
      if (this.remote !== remote) return;
      this.remote = undefined;
      this.ready.value = false;
    };
    worker.onerror = stop;
    this.remote = remote;
    try {
      await remote.call('load', new URL(librariesAddress, location.href).href);
      // The first answer takes seconds, as the libraries are read.
      await remote.call('problems', files);
      this.ready.value = true;
    } catch {
      stop();
    }
  }

  async ask<Method extends Exclude<keyof TypeCommands, 'load'>>(
    method: Method,
    ...args: Parameters<TypeCommands[Method]>
  ): Promise<Awaited<ReturnType<TypeCommands[Method]>> | undefined> {
    if (!this.ready.peek()) return undefined;
    const tooSlow = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
    return Promise.race([this.remote?.call(method, ...args), tooSlow]).catch(() => undefined);
  }
}

export const types = new TypeClient();
