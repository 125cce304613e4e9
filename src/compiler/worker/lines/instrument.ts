import type { Detail, Instrumented, Site } from '../../../core/line-sites';
import type { Files, Program, Script } from '../../../core/program';
import { parse } from '../chain-parser';
import { ScriptEditor } from './script-editor';
import { Statements } from './statements';

/**
 * A copy of a compiled program that tells the hooks of Lines what it does. They are given only
 * values that the program works out for itself, so nothing is evaluated twice or too early.
 */
export function instrumentProgram(program: Program, files: Files, detail: Detail): Instrumented {
  const sites: Site[] = [];
  const scripts = program.scripts.map((script) =>
    script.isLibrary ? script : { ...script, code: instrumented(script, files, sites, detail) },
  );
  return { program: { ...program, scripts }, sites };
}

function instrumented(script: Script, files: Files, sites: Site[], detail: Detail): string {
  const tree = parse(script.code, {
    ecmaVersion: 'latest',
    sourceType: script.isModule ? 'module' : 'script',
    locations: true,
    preserveParens: true,
  });
  const editor = new ScriptEditor(script, files, sites);
  new Statements(editor, detail).program(tree);
  return editor.code.toString();
}
