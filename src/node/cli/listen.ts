import { once } from 'node:events';
import { type AddressInfo, createServer, type Server } from 'node:net';
import { Refusal } from './refusal';

export const LOOPBACK = '127.0.0.1';
const PORTS_TO_TRY = 20;

export interface Listening {
  host: string;
  /** A port that was asked for is had, or refused. */
  port?: number;
  /** Where to start looking for a free port, if none was asked for. */
  usualPort: number;
}

/** Starts `server`, and gives its port. */
export async function listen(
  server: Server,
  { host, port, usualPort }: Listening,
): Promise<number> {
  for (let next = port ?? usualPort; ; next++) {
    try {
      await once(server.listen(next, host), 'listening');
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === 'EADDRINUSE' && port === undefined && next < usualPort + PORTS_TO_TRY) continue;
      throw new Refusal(explain(code, host, next));
    }
    if (port === undefined && next !== usualPort) {
      console.error(
        `Port ${usualPort} is busy. Work that a browser saved there will not show here.`,
      );
    }
    return (server.address() as AddressInfo).port;
  }
}

function explain(code: string | undefined, host: string, port: number): string {
  if (code === 'EADDRINUSE') {
    return `Port ${port} is busy. Stop the program that is using it, or choose another with --port.`;
  }
  if (code === 'EACCES') return `You may not use port ${port}. Choose one above 1023 with --port.`;
  return `"${host}" is not an address of this computer (${code}). --host by itself uses them all.`;
}

/** The port that `listen` would take. */
export async function freePort(listening: Listening): Promise<number> {
  const probe = createServer((socket) => socket.destroy());
  const port = await listen(probe, listening);
  await once(probe.close(), 'close');
  return port;
}
