import { join } from 'node:path';
import { PACKAGE_ROOT } from '../src/node/paths';
import { expect, test } from './support/command';

const FLEDGE = [process.execPath, join(PACKAGE_ROOT, 'src/node/cli/fledge.mjs')];

test('the preview serves the data that its pages fetch', async ({ terminal, request }) => {
  await terminal.run([...FLEDGE, 'new', 'rolling']);
  const home = await terminal.start([...FLEDGE, 'dev', '--lessons', 'rolling']);
  for (const path of [
    'search/entries.json',
    'ja/lessons/rolling/lesson.json',
    'site.webmanifest',
  ]) {
    expect(await (await request.get(home + path)).text(), path).toMatch(/^[[{].*"Rolling"/);
  }
});
