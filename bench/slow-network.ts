import { createServer, request, type Server } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';

const LATENCY_MS = 60;
const BYTES_PER_MS = 10e6 / 8 / 1000;

export interface Transfer {
  path: string;
  startedAt: number;
  bytes: number;
}

/**
 * A 10 Mbit/s, 60 ms line to a server on this machine. A browser's own throttling would miss what
 * workers fetch.
 */
export function slowNetwork(port: number, transfers: Transfer[]): Server {
  let lineFreeAt = 0;
  return createServer(({ url: path = '/', headers }, response) => {
    const transfer = { path, startedAt: Date.now(), bytes: 0 };
    transfers.push(transfer);
    request({ host: '127.0.0.1', port, path, headers }, async (reply) => {
      await sleep(LATENCY_MS);
      response.writeHead(reply.statusCode ?? 500, reply.headers);
      for await (const chunk of reply) {
        if (response.destroyed) break;
        transfer.bytes += chunk.length;
        lineFreeAt = Math.max(lineFreeAt, performance.now()) + chunk.length / BYTES_PER_MS;
        await sleep(lineFreeAt - performance.now());
        response.write(chunk);
      }
      response.end();
    }).end();
  });
}
