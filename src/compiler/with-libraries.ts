import type { LibraryLoader } from '../core/extras';
import type { Compilation } from './worker/compile';

/** Puts the code of the libraries that a program needs into it, so that any sandbox can run it. */
export async function withLibraries(
  compilation: Compilation,
  load: LibraryLoader,
): Promise<Compilation> {
  if ('problems' in compilation || !compilation.program.extras) return compilation;
  const { extras, ...program } = compilation.program;
  try {
    const libraries = await Promise.all(extras.needs.map(load));
    return { program: { ...program, extras: { ...extras, libraries } } };
  } catch {
    return { problems: [{ kind: extras.needs.length > 1 ? 'p5Blocked' : 'extrasBlocked' }] };
  }
}
