import ts from 'typescript';
import { isScript } from '../../../../core/file-kinds';
import type { Files } from '../../../../core/program';
import { TYPE_OPTIONS } from '../../../../core/type-options';
import type { TypeProblem } from '../../type-errors';

export interface TypeInfo {
  signature: string;
  documentation: string;
}

const FOLDER = '/program/';
const LIBRARIES = '/libraries/';
const MOST_PROBLEMS = 50;

/** TypeScript's own language service, over a program's files and the text of its libraries. */
export class TypeService {
  private readonly service: ts.LanguageService;
  private files: Files = [];

  constructor(libraries: Record<string, string>) {
    const own = (path: string): string | undefined =>
      this.files.find(({ name }) => FOLDER + name === path)?.text;
    const readFile = (path: string): string | undefined =>
      path.startsWith(LIBRARIES) ? libraries[path.slice(LIBRARIES.length)] : own(path);
    this.service = ts.createLanguageService({
      // JavaScript files are read for their names, and never checked.
      getCompilationSettings: () => ({ ...TYPE_OPTIONS, allowJs: true }),
      getScriptFileNames: () => this.files.filter(isScript).map(({ name }) => FOLDER + name),
      getScriptVersion: (path) => own(path) ?? '',
      getScriptSnapshot: (path) => {
        const text = readFile(path);
        return text === undefined ? undefined : ts.ScriptSnapshot.fromString(text);
      },
      getCurrentDirectory: () => FOLDER,
      getDefaultLibFileName: () => `${LIBRARIES}lib.d.ts`,
      fileExists: (path) => readFile(path) !== undefined,
      readFile,
    });
  }

  /** None while any file has a syntax error, since they would only be its echoes. */
  problems(files: Files): TypeProblem[] {
    this.files = files;
    const names = files.map(({ name }) => name).filter((name) => name.endsWith('.ts'));
    if (names.some((name) => this.service.getSyntacticDiagnostics(FOLDER + name).length)) return [];
    return names
      .flatMap((file) =>
        this.service.getSemanticDiagnostics(FOLDER + file).map((diagnostic) => {
          const { code, start: from = 0, length = 0, messageText } = diagnostic;
          const message = ts.flattenDiagnosticMessageText(messageText, '\n');
          return { file, code, from, to: from + length, message };
        }),
      )
      .slice(0, MOST_PROBLEMS);
  }

  describe(files: Files, file: string, offset: number): TypeInfo | undefined {
    this.files = files;
    const info = this.service.getQuickInfoAtPosition(FOLDER + file, offset);
    if (!info) return undefined;
    const [documentation = ''] = ts.displayPartsToString(info.documentation).split(/\n\n|\[MDN/);
    return { signature: ts.displayPartsToString(info.displayParts), documentation };
  }

  /** The names that may follow the dot before `offset`. */
  members(files: Files, file: string, offset: number): string[] {
    this.files = files;
    const found = this.service.getCompletionsAtPosition(FOLDER + file, offset, {});
    return found?.isMemberCompletion ? found.entries.map(({ name }) => name) : [];
  }
}
