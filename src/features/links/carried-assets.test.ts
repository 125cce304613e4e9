import { expect, test } from 'vitest';
import { keepAsset } from '../../workspace/saved-work/assets';
import { MemoryStore } from '../../workspace/saved-work/store';
import { assetsToCarry, missingAssets, neededAssets, weightOf, withAssets } from './carried-assets';
import { open, pack } from './format/pack';

const urlOf = (bytes) => `data:image/png;base64,${Buffer.alloc(bytes, bytes).toString('base64')}`;
const code = { name: 'main.js', text: 'draw();' };
const store = new MemoryStore();
const oldCat = await keepAsset(store, 'cat.png', urlOf(30));
const newCat = await keepAsset(store, 'cat.png', urlOf(60));
const dog = await keepAsset(store, 'dog.png', urlOf(900));
const lost = await keepAsset(new MemoryStore(), 'lost.png', urlOf(3));

test('a program with no assets carries nothing', async () => {
  expect(await assetsToCarry([code], store)).toBeUndefined();
});

test('assets come out of a link by name, over a lesson’s own, and a lost one is named', async () => {
  const files = [code, newCat, dog, lost];
  const sent = { seed: 1, files, assets: await assetsToCarry(files, store) };
  const { content } = await open(await pack('program', sent));
  const task = { assets: { 'cat.png': 'the lesson’s', 'sky.png': 'the lesson’s' } };
  expect(withAssets(task, content).assets).toEqual({
    'cat.png': urlOf(60),
    'dog.png': urlOf(900),
    'sky.png': 'the lesson’s',
  });
  expect(missingAssets(content)).toEqual(['lost.png']);
  expect(weightOf(content)).toEqual({
    names: ['dog.png', 'cat.png'],
    bytes: expect.closeTo(960, -1),
  });
});

test('two steps may mean different pictures by one name', async () => {
  const assets = await assetsToCarry([oldCat, newCat, dog], store);
  expect(withAssets({}, { files: [oldCat], assets }).assets).toEqual({ 'cat.png': urlOf(30) });
  expect(neededAssets({ files: [code, newCat], assets })).toEqual({ [newCat.text]: urlOf(60) });
});
