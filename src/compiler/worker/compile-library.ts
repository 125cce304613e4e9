import MagicString from 'magic-string';
import { p5PartAt } from '../../core/p5-version';
import type { SourceFile } from '../../core/program';
import type { CompiledFile } from './compile-file';
import { exportsOf, redirectImports } from './modules';
import { tryParseJavaScript } from './try-parse';

/** What is known of every script. Only the learner's own are read any further. */
export type Linked = Pick<CompiledFile, 'script' | 'imports' | 'exports' | 'p5Import'>;

/** Spares most classic libraries from being parsed. */
const MAY_BE_MODULE =
  /(?:^|[;}/])[ \t]*(?:export\s*[{*]|export\s+(?:default|const|let|var|function|class|async)\b|import\s*[{*"']|import\s+[\w$]+\s*(?:,|from\b))/m;

/** A library runs as it is, with no guards. Only a module's imports are changed. */
export function compileLibrary({ name, text }: SourceFile): Linked {
  const parsed = MAY_BE_MODULE.test(text) ? tryParseJavaScript(text) : undefined;
  const code = new MagicString(text);
  const imports = parsed ? redirectImports(name, parsed.tree, code) : [];
  const isModule = parsed?.isModule ?? false;
  return {
    script: { name, code: code.toString(), isModule, isLibrary: true, guardMappings: '' },
    imports: imports.filter(({ path }) => !p5PartAt(path)),
    p5Import: imports.find(({ path }) => p5PartAt(path))?.path,
    exports: parsed ? exportsOf(parsed.tree) : [],
  };
}
