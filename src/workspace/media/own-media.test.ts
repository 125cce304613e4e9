import { expect, test } from 'vitest';
import { openedWindow } from '../../../test-support/fake-window';
import { assetsIn } from '../saved-work/assets';
import { addOwnMedia, removeOwnMedia, takesOwnMedia } from './own-media';

const file = (path: string, content: BlobPart = 'a') => ({ path, file: new Blob([content]) });
const decodes = async () => undefined;
const names = ({ files }) => files.value.map(({ name }) => name);

test('only the playground and project steps take files', () => {
  const tasks = [
    { key: 'playground' },
    { key: 'playground/a' },
    { key: 'a/b', project: [] },
    { key: 'a/b' },
  ];
  expect(tasks.map(takesOwnMedia)).toEqual([true, true, true, false]);
});

test('a file that is replaced or removed can be had back', async () => {
  const { workspace, store } = await openedWindow();
  await addOwnMedia(workspace, [file("Mia's #1.png")], decodes);
  expect(await addOwnMedia(workspace, [file("Mia's #1.png", 'b')], decodes)).toEqual({
    names: ['Mia-s -1.png'],
    replaced: ['Mia-s -1.png'],
  });
  removeOwnMedia(workspace, 'Mia-s -1.png');
  expect(names(workspace)).toEqual(['main.js']);
  const versions = await workspace.draft.value.versions();
  const kept = await Promise.all(versions.map(({ files }) => assetsIn(files, store)));
  expect(kept.flatMap(Object.values).sort()).toEqual([
    'data:image/png;base64,YQ==',
    'data:image/png;base64,Yg==',
  ]);
});

const megabytes = (count: number) => new Uint8Array(count * 2 ** 20);

test.each([
  ['notMedia', [file('main.js')], decodes],
  ['notMedia', [], () => Promise.reject()],
  ['assetTooLarge', [file('song.mp3', megabytes(5.5))], decodes],
  ['assetsTooLarge', [...'abcdef'].map((name) => file(`${name}.mp3`, megabytes(4.5))), decodes],
  ['tooManyFiles', Array.from({ length: 500 }, (_, at) => file(`${at}.png`)), decodes],
])('%s adds none of the files', async (reason, files, decode) => {
  const { workspace } = await openedWindow();
  expect(await addOwnMedia(workspace, [file('good.png'), ...files], decode)).toMatchObject({
    reason,
  });
  expect(names(workspace)).toEqual(['main.js']);
});

test('files go to no step but the one that they were chosen for', async () => {
  const { workspace, steps, clock } = await openedWindow();
  const leave = () => Promise.all([workspace.open(steps[1]), clock.advance(1000)]);
  expect(await addOwnMedia(workspace, [file('a.png')], leave)).toMatchObject({
    reason: 'programLeft',
  });
  expect(names(workspace)).toEqual(['main.js']);
});
