import type { Sandbox } from '../../../runtime/sandbox';

export class NoCanvas extends Error {}

export async function blobOf(dataUrl: string): Promise<Blob> {
  return (await fetch(dataUrl)).blob();
}

/** The canvas as a PNG. Throws `NoCanvas`. */
export async function pictureIn(sandbox: Sandbox | undefined): Promise<Blob> {
  await sandbox?.loadTools();
  const url = await sandbox?.call('picture');
  // A sandbox runs other people's code, which could answer with any address.
  if (typeof url !== 'string' || !url.startsWith('data:image/png;')) throw new NoCanvas();
  return blobOf(url);
}
