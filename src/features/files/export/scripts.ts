import { compiler } from '../../../compiler/client';
import { P5_MODULE, SKETCH_FUNCTION } from '../../../core/p5-version';
import {
  type Files,
  fileOfScript,
  type Program,
  p5MajorOf,
  type Script,
  type SourceFile,
} from '../../../core/program';

const DECLARATION = /^(?:export )?(?:async )?(function|const|let|var) (\w+)/gm;

export function scriptElement(parsed: Document, code: string, type?: string): HTMLScriptElement {
  const element = parsed.createElement('script');
  if (type) element.type = type;
  // Either of these could end the element early, or keep it from ending.
  const opensScript = /<script/i.test(code);
  element.textContent = code
    .replace(/<\/(?=script)/gi, '<\\/')
    .replaceAll('<!--', opensScript ? '\\x3C!--' : '<!--');
  return element;
}

/** Writes each of a program's scripts into a page: where its tag stood, or else at the end. */
export async function inlineScripts(
  parsed: Document,
  tags: HTMLScriptElement[],
  program: Program,
  written: Files,
): Promise<void> {
  const isModule = (name: string): boolean =>
    program.scripts.some((script) => script.name === name && script.isModule);
  const exposed = (file: SourceFile): SourceFile =>
    p5MajorOf(program) ? withSketchExposed(file, isModule(file.name)) : file;
  const files = written.map(exposed);

  for (const script of program.scripts) {
    if (script.name === P5_MODULE.name || (script.isModule && !script.isEntry)) continue;
    const isInline = fileOfScript(script.name) !== script.name;
    const tag = tags[script.element ?? (isInline ? Number(script.name.split('#').at(-1)) : -1)];
    const file = isInline
      ? exposed({ name: script.name, text: tag?.textContent ?? '' })
      : files.find(({ name }) => name === script.name);
    if (!file) continue;
    const code = await runnable(script, file, files);
    const element = scriptElement(
      parsed,
      isInline ? code : `\n${code.trimEnd()}\n`,
      script.isModule ? 'module' : undefined,
    );
    if (!isInline) element.dataset.file = script.name;
    if (tag) tag.replaceWith(element);
    else parsed.body.append(element, '\n');
  }
  // What is left has been written in above, or could not be had.
  for (const tag of tags) if (tag.hasAttribute('src')) tag.remove();
}

function runnable(script: Script, file: SourceFile, files: Files): string | Promise<string> {
  const imports = script.isModule && /\b(import|from)\s*['"]/.test(file.text);
  return imports || script.typeMappings !== undefined
    ? compiler.link(file, script.isModule, files)
    : file.text;
}

function withSketchExposed(file: SourceFile, isModule: boolean): SourceFile {
  const names = [...file.text.matchAll(DECLARATION)]
    .filter(([, keyword]) => isModule || keyword === 'const' || keyword === 'let')
    .map(([, , name = '']) => name)
    .filter((name) => SKETCH_FUNCTION.test(name));
  return names.length > 0
    ? { ...file, text: `${file.text}\nObject.assign(window, { ${names.join(', ')} });\n` }
    : file;
}
