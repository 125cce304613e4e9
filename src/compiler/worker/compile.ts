import { isLibrary, isScript, ORDER_FILE, pageOf } from '../../core/file-kinds';
import { textOfDataUrl } from '../../core/libraries';
import { P5_MODULE } from '../../core/p5-version';
import { isOutside } from '../../core/paths';
import type { Problem } from '../../core/problem';
import {
  type Files,
  fileOfScript,
  mainFile,
  moduleKey,
  type Program,
  type Script,
  type SourceFile,
} from '../../core/program';
import { refusal } from '../../core/program-limits';
import type { Fault } from '../../core/report';
import { scriptsInOrder } from '../../core/script-order';
import { type CompiledFile, compileFile, type FileResult } from './compile-file';
import { compileLibrary, type Linked } from './compile-library';
import { needsOf } from './needs';
import type { PageScript } from './page';
import type { Transform } from './strip-types';

export type Compilation = { program: Program } | { problems: Problem[] };

/** A library's stub comes with the data URL of its code, if that can be had. */
export type GivenFile = SourceFile & { url?: string };

/** Beyond the files of the program in hand. */
const CACHED_FILES = 200;

const isOwn = (file: Linked): file is CompiledFile => !file.script.isLibrary;

/** Files in, a runnable program out. A file whose text has not changed is not compiled again. */
export class Compiler {
  private readonly cache = new Map<string, Linked>();

  async compile(files: readonly GivenFile[], transform?: Transform): Promise<Compilation> {
    const refused = refusal(files);
    if (refused) return { problems: [refused] };

    const html = pageOf(files);
    const page = html && { name: html.name, ...(await import('./page')).readPage(html, files) };
    const queue = [...(page?.scripts ?? bareScripts(files))];
    const started = queue.length;
    const main = mainFile(files.filter(isScript));
    const queued = new Set(queue.map(({ file }) => file));
    // Of two files with one key, the first is meant.
    const byKey = new Map(
      files
        .filter((file) => isScript(file) || isLibrary(file))
        .map((file) => [moduleKey(file.name), file] as const)
        .reverse(),
    );
    const urls = new Map(files.map(({ name, url }) => [name, url]));
    const compiled: Linked[] = [];
    const missing: Fault[] = [];
    // The queue grows: a page's modules bring in files that no tag names.
    for (const [index, { file, isModule, element }] of queue.entries()) {
      const url = urls.get(file.name);
      if (isLibrary(file) && !url) {
        missing.push({ kind: 'missingAsset', address: file.name, frame: 0 });
        continue;
      }
      const result = await this.compileOnce(file, queue.length, () =>
        url ? compileLibrary({ ...file, text: textOfDataUrl(url) }) : compileFile(file, transform),
      );
      if ('problem' in result) return { problems: [inOwnFile(result.problem, files)] };
      const isMain = page ? index < started : file === main;
      const script: Script = { ...result.script, isModule: isModule || result.script.isModule };
      if (script.isModule && isMain) script.isEntry = true;
      if (element !== undefined) script.element = element;
      compiled.push({ ...result, script });
      for (const { key } of result.imports) {
        const wanted = byKey.get(key);
        if (!wanted || queued.has(wanted)) continue;
        queued.add(wanted);
        queue.push({ file: wanted, isModule: true });
      }
    }
    const problems = brokenImports(compiled).map((problem) => inOwnFile(problem, files));
    if (problems.length > 0) return { problems };
    const scripts = compiled.map(({ script }) => script);
    if (!page) importLibraries(compiled);
    if (compiled.some((file) => file.p5Import)) scripts.unshift(P5_MODULE);
    const contents = files.filter(({ name }) => name !== ORDER_FILE);
    const needs = needsOf(contents, compiled.filter(isOwn), page);
    needs.extras?.warnings.push(...missing);
    return { program: { scripts, ...needs } };
  }

  private async compileOnce(
    file: SourceFile,
    filesInHand: number,
    compile: () => Linked | Promise<FileResult>,
  ): Promise<Linked | { problem: Problem }> {
    const key = `${file.name}\n${file.text}`;
    const result = this.cache.get(key) ?? (await compile());
    if ('problem' in result) return result;
    this.cache.delete(key);
    this.cache.set(key, result);
    for (const oldest of this.cache.keys()) {
      if (this.cache.size <= filesInHand + CACHED_FILES) break;
      this.cache.delete(oldest);
    }
    return result;
  }
}

function bareScripts(files: Files): PageScript[] {
  return scriptsInOrder(files).map((file) => ({ file, isModule: false }));
}

/** A library that is imported runs as a module, even if it exports nothing. */
function importLibraries(files: Linked[]): void {
  const imported = new Set(files.flatMap(({ imports }) => imports.map(({ key }) => key)));
  for (const { script } of files) {
    if (script.isLibrary && imported.has(moduleKey(script.name))) script.isModule = true;
  }
}

/** A problem's place is a tab, or nowhere. */
function inOwnFile({ place, ...problem }: Problem, files: Files): Problem {
  const name = fileOfScript(place?.file ?? '');
  const isShown = place && !files.some((file) => file.name === name && isLibrary(file));
  return isShown ? { ...problem, place: { ...place, file: name } } : problem;
}

function brokenImports(files: Linked[]): Problem[] {
  const byKey = new Map(files.map((file) => [moduleKey(file.script.name), file]));
  return files
    .flatMap((file) => file.imports)
    .flatMap(({ path, key, names, place }): Problem[] => {
      if (isOutside(path)) return [{ kind: 'network', address: path, frame: 0, place }];
      const target = byKey.get(key);
      if (!target) return [{ kind: 'missingFile', path, place }];
      if (target.exports.includes('*')) return [];
      return names
        .filter((name) => !target.exports.includes(name))
        .map((name) => ({ kind: 'missingExport', path: target.script.name, name, place }));
    });
}
