import type { Dropped } from '../../ui/dropped-files';
import { unpack } from './format/pack';
import type { Flaw } from './format/token';
import { gatherFiles } from './gather';
import { type OpenedProgram, openProgram } from './shared-program';

/** The program in a file that Share saved, if that is what was given. Rejects if a download fails. */
export async function programInFile(
  dropped: Dropped[],
): Promise<OpenedProgram | { flaw: Flaw } | undefined> {
  if (dropped.length !== 1 || !/\.txt$/i.test(dropped[0]?.path ?? '')) return undefined;
  const { found } = await gatherFiles(dropped);
  const token = found.find((each) => each.token.kind === 'program')?.token;
  if (!token) return undefined;
  const opened = await unpack(token);
  if (!opened.kind) return { flaw: opened.flaw };
  return opened.kind === 'program' ? openProgram(token.id, opened.content) : undefined;
}
