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
