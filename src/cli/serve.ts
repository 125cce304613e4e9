import { readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';

export interface ServeOptions {
  folder: string;
  host: string;
  port: number;
  /** The sub-path that the site was built for. */
  base?: string;
}

/** Serves a built site, compressed, with its hashed files cacheable for good. */
export function serveSite({ folder, host, port, base = '/' }: ServeOptions): Promise<Server> {
  const files = sirv(folder, {
    gzip: true,
    etag: true,
    setHeaders(response, path) {
      const isHashed = path.startsWith('/_astro/');
      response.setHeader(
        'Cache-Control',
        isHashed ? 'public, max-age=31536000, immutable' : 'no-cache',
      );
    },
  });
  const notFoundPage = readFileSync(join(folder, '404.html'));
  const server = createServer((request, response) => {
    const notFound = (): void => {
      response.writeHead(404, { 'Content-Type': 'text/html; charset=utf-8' }).end(notFoundPage);
    };
    if (!request.url?.startsWith(base)) return notFound();
    request.url = request.url.slice(base.length - 1);
    return files(request, response, notFound);
  });
  return new Promise((resolve, reject) => {
    server.on('error', reject).listen(port, host, () => resolve(server));
  });
}
