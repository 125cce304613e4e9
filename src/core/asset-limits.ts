export const LARGEST_ASSET_MB = 5;
export const LARGEST_LIBRARY_MB = 10;
/** All of one program's assets and libraries together. */
export const MOST_ASSETS_MB = 25;

/** Whether these data URLs hold more than one program may. */
export function exceedsAssetLimit(urls: string[]): boolean {
  const characters = urls.reduce((sum, url) => sum + url.length, 0);
  return characters * 0.75 > MOST_ASSETS_MB * 2 ** 20;
}
