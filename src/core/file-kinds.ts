import type { Files, SourceFile } from './program';

/** Begins the text of a file that only stands for an asset. The rest is the asset's id. */
export const ASSET_MARK = 'fledge-asset:';

/** Markup at the very start, which no script has. Comments of either language may come first. */
const MARKUP =
  /^\s*(?:(?:<!--(?:(?!-->)[\s\S])*-->|\/\*(?:(?!\*\/)[\s\S])*\*\/)\s*)*<(?:!doctype|\?xml|html|head|body|meta|title|link|style|script|canvas|div|main|section|center|h[1-6]|p|button|input|label|form|img)[\s>]/i;

export const isScriptName = (name: string): boolean => /\.m?[jt]s$/i.test(name);

/** A picture, a sound or a long piece of data, whose bytes are kept apart from the draft. */
export const isAsset = ({ name, text }: SourceFile): boolean =>
  text.startsWith(ASSET_MARK) && !isScriptName(name);

export const isMarkup = (text: string): boolean => MARKUP.test(text.slice(0, 5000));

/** HTML, by its name or because it has been pasted into a script's tab. */
export function isPage({ name, text }: SourceFile): boolean {
  return /\.html?$/i.test(name) || (isScriptName(name) && isMarkup(text));
}

export const isScript = (file: SourceFile): boolean => isScriptName(file.name) && !isPage(file);

export function pageOf(files: Files): SourceFile | undefined {
  return files.find(({ name }) => /^index\.html?$/i.test(name)) ?? files.find(isPage);
}

export const isTypeScript = (files: Files): boolean =>
  files.some(({ name }) => name.endsWith('.ts'));
