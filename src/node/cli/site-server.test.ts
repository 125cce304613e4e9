import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { scratch } from '../../../test-support/scratch';
import { freePort, LOOPBACK, listen } from './listen';
import { siteServer } from './site-server';

async function serving() {
  const folder = scratch({
    'index.html': 'home',
    '404.html': 'lost',
    '_astro/a.js': '',
    '.git/config': 'private',
  });
  const server = siteServer(folder, '/course/');
  const port = await listen(server, { host: LOOPBACK, port: 0, usualPort: 0 });
  onTestFinished(() => void server.close());
  const get = (path: string, headers = {}) =>
    fetch(`http://${LOOPBACK}:${port}${path}`, { headers });
  return { folder, port, get };
}

test('the root leads to the sub-path, and only permanent files may be cached unasked', async () => {
  const { get } = await serving();
  const home = await get('/');
  expect([await home.text(), home.headers.get('Cache-Control')]).toEqual(['home', 'no-cache']);
  expect((await get('/course/_astro/a.js')).headers.get('Cache-Control')).toContain('immutable');
});

test.each(['/index.html', '/course/.git/config', '/course/%2Egit/config', '/course/%'])(
  '%s is not found',
  async (path) => {
    const response = await (await serving()).get(path);
    expect([response.status, await response.text()]).toEqual([404, 'lost']);
  },
);

test('a site that is built again is served as it now is, whatever range is asked for', async () => {
  const { folder, get } = await serving();
  writeFileSync(join(folder, 'index.html'), 'a longer home');
  expect(await (await get('/course/', { Range: 'bytes=3-1' })).text()).toBe('a longer home');
});

test('a busy port is passed over, unless it was asked for', async () => {
  const { port } = await serving();
  expect(await freePort({ host: LOOPBACK, usualPort: port })).toBeGreaterThan(port);
  await expect(freePort({ host: LOOPBACK, port, usualPort: 0 })).rejects.toThrow(
    `Port ${port} is busy`,
  );
});
