import type { StartOptions } from '../../../core/commands';
import { neverAborts } from '../../../runtime/abort';
import type { Sandbox } from '../../../runtime/sandbox';
import { hiddenRuns } from '../../../runtime/site-hidden-runs';

export class NoCanvas extends Error {}

export async function blobOf(dataUrl: string): Promise<Blob> {
  return (await fetch(dataUrl)).blob();
}

/** What a sandbox that has the tools shows, as a PNG. Throws `NoCanvas`. */
export async function pictureIn(sandbox: Sandbox, longestSide?: number): Promise<Blob> {
  const url = await sandbox.call('picture', longestSide);
  // A sandbox runs other people's code, which could answer with any address.
  if (typeof url !== 'string' || !url.startsWith('data:image/png;')) throw new NoCanvas();
  return blobOf(url);
}

/** The run on screen. If its sandbox no longer has the picture, `replay` is played out of sight. */
export async function pictureOnScreen(
  sandbox: Sandbox,
  replay?: { options: StartOptions; frame: number },
): Promise<Blob> {
  await sandbox.loadTools();
  try {
    return await pictureIn(sandbox);
  } catch (error) {
    if (!(error instanceof NoCanvas && replay)) throw error;
    return hiddenRuns.play(replay.options, neverAborts, async (hidden) => {
      await hidden.call('advance', replay.frame);
      return pictureIn(hidden);
    });
  }
}
