import { hasTab, isAsset } from '../../core/file-kinds';
import type { Files } from '../../core/program';

/**
 * Those of a lesson's assets that the code may load. A name can be put together as the program
 * runs, as in `'walk-' + n + '.png'`, so it is enough that its words are all there.
 */
export function usedAssets(files: Files, assets: Record<string, string>): Record<string, string> {
  const code = files
    .filter(hasTab)
    .map(({ text }) => text)
    .join('\n')
    .toLowerCase();
  const stubs = new Set(files.filter(isAsset).map(({ name }) => name));
  const isUsed = (name: string): boolean => {
    const stem = name.toLowerCase().replace(/^.*\/|\.\w+$/g, '');
    return stubs.has(name) || (stem.match(/\p{L}+/gu) ?? []).every((word) => code.includes(word));
  };
  return Object.fromEntries(Object.entries(assets).filter(([name]) => isUsed(name)));
}
