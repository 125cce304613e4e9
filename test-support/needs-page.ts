import type { Files } from '../src/core/program';
import { precompile } from '../src/node/course/precompile';

/** Whether a program uses p5 or the sandbox's extras, and so cannot be played in Node. */
export async function needsPage(files: Files): Promise<boolean> {
  const compilation = await precompile(files);
  return (
    'program' in compilation && Boolean(compilation.program.usesP5 || compilation.program.extras)
  );
}
