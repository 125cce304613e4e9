import type { Problem } from '../protocol/problem';
import { type Files, mainFile, moduleKey, type Program } from '../protocol/program';
import { type CompiledFile, compileFile } from './compile-file';
import { refusal } from './limits';
import type { Transform } from './strip-types';

export type Compilation = { program: Program } | { problems: Problem[] };

const CACHED_FILES = 200;

/** Files in, a runnable program out. A file whose text has not changed is not compiled again. */
export class Compiler {
  private readonly cache = new Map<string, CompiledFile>();

  async compile(files: Files, transform?: Transform): Promise<Compilation> {
    const refused = refusal(files);
    if (refused) return { problems: [refused] };

    const main = mainFile(files);
    const compiled: CompiledFile[] = [];
    for (const file of [...files.filter((each) => each !== main), ...(main ? [main] : [])]) {
      const key = `${file.name}\n${file.text}`;
      const result = this.cache.get(key) ?? (await compileFile(file, transform));
      if ('problem' in result) return { problems: [result.problem] };
      this.remember(key, result);
      compiled.push(result);
    }
    const problems = brokenImports(compiled);
    if (problems.length > 0) return { problems };
    return { program: { scripts: compiled.map(({ script }) => script), usesP5: usesP5(compiled) } };
  }

  private remember(key: string, file: CompiledFile): void {
    this.cache.delete(key);
    this.cache.set(key, file);
    const [oldest] = this.cache.keys();
    if (oldest && this.cache.size > CACHED_FILES) this.cache.delete(oldest);
  }
}

function brokenImports(files: CompiledFile[]): Problem[] {
  const byKey = new Map(files.map((file) => [moduleKey(file.script.name), file]));
  return files
    .flatMap((file) => file.imports)
    .flatMap(({ path, names, place }): Problem[] => {
      const target = byKey.get(moduleKey(path));
      if (!target) return [{ kind: 'missingFile', path, place }];
      if (target.exports.includes('*')) return [];
      return names
        .filter((name) => !target.exports.includes(name))
        .map((name) => ({ kind: 'missingExport', path: target.script.name, name, place }));
    });
}

function usesP5(files: CompiledFile[]): boolean {
  const declared = new Set(files.flatMap((file) => file.names));
  const borrowed = files.flatMap((file) => file.p5.borrowed).filter((name) => !declared.has(name));
  const isSketch = files.some((file) => file.p5.hasSketchFunction);
  return borrowed.includes('p5') || (isSketch && borrowed.length > 0);
}
