import ts from 'typescript';
import type { Files } from '../../core/program';
import { TYPE_OPTIONS } from '../../core/type-options';

const FOLDER = '/program/';
const diskHost = ts.createCompilerHost(TYPE_OPTIONS);
const libraries = new Map<string, ts.SourceFile | undefined>();

/** The strict-mode errors in a program's TypeScript files, each as `file:line: message`. */
export function typeErrors(files: Files): string[] {
  const texts = new Map(
    files.filter(({ name }) => name.endsWith('.ts')).map(({ name, text }) => [FOLDER + name, text]),
  );
  if (texts.size === 0) return [];
  const program = ts.createProgram([...texts.keys()], TYPE_OPTIONS, {
    ...diskHost,
    fileExists: (path) => texts.has(path),
    directoryExists: (path) => FOLDER.startsWith(path),
    getSourceFile(path, options) {
      const text = texts.get(path);
      if (text !== undefined) return ts.createSourceFile(path, text, options);
      if (!libraries.has(path)) libraries.set(path, diskHost.getSourceFile(path, options));
      return libraries.get(path);
    },
  });
  return [...texts.keys()].flatMap((path) => {
    const file = program.getSourceFile(path);
    const found = [
      ...program.getSyntacticDiagnostics(file),
      ...program.getSemanticDiagnostics(file),
    ];
    return found.map(({ start = 0, messageText }) => {
      const line = (file?.getLineAndCharacterOfPosition(start).line ?? 0) + 1;
      return `${path.slice(FOLDER.length)}:${line}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`;
    });
  });
}
