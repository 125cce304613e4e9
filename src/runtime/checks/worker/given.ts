import type { Program, Script } from '../../../core/program';
import { builtIn, NotYet } from '../../../core/verdict';

/** The program, with other starting values for some top-level names. Every line keeps its number. */
export function withGiven(program: Program, given: Record<string, unknown>): Program {
  let { scripts } = program;
  for (const [name, value] of Object.entries(given)) {
    // The main file runs last, and its names come first.
    const [found] = scripts
      .filter(({ isLibrary }) => !isLibrary)
      .reverse()
      .flatMap((script) => declarationsOf(name, script))
      .sort((a, b) => a.indent - b.indent);
    if (!found) throw new NotYet(builtIn('missingName', { name }));
    const { script, end } = found;
    // What the name was set to goes to a second name, so its end need not be found.
    const code = `${script.code.slice(0, end)} ${JSON.stringify(value)}, __was_${name} =${script.code.slice(end)}`;
    scripts = scripts.map((each) => (each === script ? { ...script, code } : each));
  }
  return { ...program, scripts };
}

/** Each place where a name is declared, and where its `=` ends. */
function declarationsOf(name: string, script: Script) {
  const declaration = new RegExp(
    `^([ \\t]*)(?:(?!//).)*?\\b(?:const|let|var)\\s+(?:[^;\\n]*,\\s*)?${name.replaceAll('$', '\\$')}\\s*=`,
    'gm',
  );
  return [...script.code.matchAll(declaration)].map(({ 0: whole, 1: indent = '', index }) => ({
    script,
    indent: indent.length,
    end: index + whole.length,
  }));
}
