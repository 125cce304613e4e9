import type { Files, SourceFile } from './program';

/** Begins the text of a file that only stands for an asset. The rest is the asset's id. */
export const ASSET_MARK = 'fledge-asset:';
const STUB = /^fledge-asset:\w+-[\w.]+$/;

/** Lists a program's scripts in running order, a name to a line. No learner can type this name. */
export const ORDER_FILE = '.fledge-order';

/** Markup at the very start, which no script has. Comments of either language may come first. */
const MARKUP =
  /^\s*(?:(?:<!--(?:(?!-->)[\s\S])*-->|\/\*(?:(?!\*\/)[\s\S])*\*\/)\s*)*<(?:!doctype|\?xml|html|head|body|meta|title|link|style|script|canvas|div|main|section|center|h[1-6]|p|button|input|label|form|img)[\s>]/i;

export const isScriptName = (name: string): boolean => /\.m?[jt]s$/i.test(name);

/** A picture, a sound, a library or a long piece of data, whose bytes are kept apart from the draft. */
export const isAsset = ({ text }: SourceFile): boolean => STUB.test(text);

/** A script that someone else wrote. It runs as it is, and is kept as an asset. */
export const isLibrary = (file: SourceFile): boolean => isAsset(file) && isScriptName(file.name);

export const hasTab = (file: SourceFile): boolean => !isAsset(file) && file.name !== ORDER_FILE;

export const isMarkup = (text: string): boolean => MARKUP.test(text.slice(0, 5000));

/** HTML, by its name or because it has been pasted into a script's tab. */
export function isPage({ name, text }: SourceFile): boolean {
  return /\.html?$/i.test(name) || (isScriptName(name) && isMarkup(text));
}

/** One of the learner's own scripts. */
export const isScript = (file: SourceFile): boolean =>
  isScriptName(file.name) && !isPage(file) && !isAsset(file);

export function pageOf(files: Files): SourceFile | undefined {
  return files.find(({ name }) => /^index\.html?$/i.test(name)) ?? files.find(isPage);
}

export const isTypeScript = (files: Files): boolean =>
  files.some(({ name }) => name.endsWith('.ts'));
