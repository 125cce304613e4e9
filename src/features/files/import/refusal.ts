export const LARGEST_ASSET_MB = 5;
export const LARGEST_LIBRARY_MB = 10;
/** All of one program's assets and libraries together. */
export const MOST_ASSETS_MB = 25;

export type Reason =
  | 'tooManyFiles'
  | 'tooLarge'
  | 'tooLargeForTab'
  | 'assetTooLarge'
  | 'libraryTooLarge'
  | 'assetsTooLarge'
  | 'notUtf8'
  | 'damagedZip'
  | 'unreadable'
  | 'newer'
  | 'nothing'
  | 'programLeft';

/** Why files were not brought in. It is thrown before anything has changed. */
export class Refusal extends Error {
  constructor(
    readonly reason: Reason,
    readonly file = '',
  ) {
    super(`${reason}: ${file}`);
  }
}
