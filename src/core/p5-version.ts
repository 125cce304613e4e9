import type { P5Major } from './extras';
import { pageOf } from './file-kinds';
import { type Files, mainFile, type Script } from './program';

/** The choice is a comment, so it goes wherever the code goes: History, links and exports. */
const CHOICE = /^(?:\/\/|<!--) @p5 ([12])\b.*\n?/m;

/** p5 itself, or one of its own add-ons, wherever it is kept. */
const P5_FILE =
  /(?:^|\/)p5(?:@[^/]*)?(?:\.(sound|dom))?(?:[-.@]v?[\d.]+?)?(?:\.esm)?(?:\.min)?(?:\.js|\/\+esm|\/)?(?:[?#].*)?$/i;

/** What `import p5 from 'p5'` gets. */
export const P5_MODULE: Script = {
  name: 'p5.js',
  code: 'export default window.p5;',
  isModule: true,
  guardMappings: '',
};

/** The functions that p5 looks for on the window, where `const` and a module's are not. */
export const SKETCH_FUNCTION =
  /^(setup|draw|preload|mouseWheel|deviceShaken|(mouse|key|touch|double|window|device)[A-Z]\w+ed)$/;

export function p5PartAt(path: string): 'core' | 'sound' | 'dom' | undefined {
  const match = P5_FILE.exec(path.trim());
  return match ? ((match[1]?.toLowerCase() as 'sound' | 'dom' | undefined) ?? 'core') : undefined;
}

/** The major that an address or p5's own first line gives. 0.x counts as 1. */
export function majorIn(text: string): P5Major {
  return /p5(?:\.js)?[@/ .-][v^~]?2\b/i.test(text) ? 2 : 1;
}

export function chosenMajor(files: Files): P5Major | undefined {
  const digit = files.map(({ text }) => CHOICE.exec(text)?.[1]).find(Boolean);
  return digit ? (Number(digit) as P5Major) : undefined;
}

/** The same program, asking for one major of p5 whatever its script tag says. */
export function withMajor(files: Files, major: P5Major): Files {
  const page = pageOf(files);
  const holder = page ?? mainFile(files);
  return files.map((file) => {
    const text = file.text.replace(CHOICE, '');
    if (file !== holder) return { ...file, text };
    const chosen = page ? `${text.trimEnd()}\n<!-- @p5 ${major} -->\n` : `// @p5 ${major}\n${text}`;
    return { ...file, text: chosen };
  });
}
