import { readFile } from 'node:fs/promises';
import { createServer, type Server } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { isPermanent } from '../../core/site-files';

/** A dot file, such as a .git folder beside the site, however its name is escaped. */
const HIDDEN = /([/\\]|%5c)(\.|%2e)/i;

/** A server for a site built for `base`: compressed, with its permanent files cacheable for good. */
export function siteServer(folder: string, base: string): Server {
  const files = sirv(folder, {
    // Looks at the disk for each request, as the site may be built again while it is served.
    dev: true,
    gzip: true,
    etag: true,
    setHeaders(response, path) {
      const keeping = isPermanent(path) ? 'public, max-age=31536000, immutable' : 'no-cache';
      response.setHeader('Cache-Control', keeping);
    },
  });
  return createServer((request, response) => {
    const notFound = async (): Promise<void> => {
      const page = await readFile(join(folder, '404.html')).catch(() => 'Not found');
      response.writeHead(404, { 'Content-Type': 'text/html; charset=utf-8' }).end(page);
    };
    const [path = ''] = request.url?.split('?') ?? [];
    if (path !== base && (path === '/' || `${path}/` === base)) {
      return response.writeHead(302, { Location: base }).end();
    }
    if (!path.startsWith(base) || HIDDEN.test(path.slice(base.length - 1))) return notFound();
    request.url = path.slice(base.length - 1);
    // Nothing here needs ranges, and sirv throws on one that runs backwards.
    request.headers.range = undefined;
    return files(request, response, notFound);
  });
}
