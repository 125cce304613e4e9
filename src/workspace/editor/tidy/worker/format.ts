// Each part of Prettier is a file named `prettier-…`, which is fetched only for code that needs it.
import type { Options, Plugin } from 'prettier';

export type Syntax = 'script' | 'page' | 'style';

export type Formatted =
  | { text: string; caret: number }
  /** The code does not parse. The line is that of the mistake, if it is known. */
  | { unreadable: true; line?: number };

/** As the lessons are written. */
const STYLE: Options = { printWidth: 70, singleQuote: true, quoteProps: 'preserve' };

/** Any script may hold TypeScript. */
const PARSERS = { script: 'babel-ts', page: 'html', style: 'css' };

async function pluginsFor(syntax: Syntax, text: string): Promise<Plugin[]> {
  const isInPage = (tag: RegExp): boolean => syntax === 'page' && tag.test(text);
  const parts = await Promise.all([
    syntax === 'page' && import('./prettier-pages'),
    (syntax === 'style' || isInPage(/<style/i)) && import('./prettier-styles'),
    (syntax === 'script' || isInPage(/<script[^<>]*>\s*[^\s<]/i)) && import('./prettier-scripts'),
  ]);
  return parts.flatMap((part) => (part ? part.plugin : []));
}

/** Prettier passes over a page's script or style that does not parse. This hears of it. */
function watched(plugin: Plugin, onError: (code: string) => void): Plugin {
  const parsers = Object.entries(plugin.parsers ?? {}).map(([name, parser]) => {
    const parse: typeof parser.parse = async (text, options) => {
      try {
        return await parser.parse(text, options);
      } catch (error) {
        onError(text);
        throw error;
      }
    };
    return [name, { ...parser, parse }];
  });
  return { ...plugin, parsers: Object.fromEntries(parsers) };
}

/** Rejects only if Prettier cannot be fetched. */
export async function format(syntax: Syntax, text: string, caret: number): Promise<Formatted> {
  const [{ formatWithCursor }, plugins] = await Promise.all([
    import('./prettier-core'),
    pluginsFor(syntax, text),
  ]);
  let hasMistake = false;
  const noteMistake = (code: string): void => {
    // An attribute's value is not always code that can stand alone.
    hasMistake ||= text.includes(`>${code}</`);
  };
  try {
    const { formatted, cursorOffset } = await formatWithCursor(text, {
      ...STYLE,
      parser: PARSERS[syntax],
      plugins: plugins.map((plugin) => watched(plugin, noteMistake)),
      cursorOffset: caret,
    });
    if (hasMistake) return { unreadable: true };
    return { text: formatted, caret: Math.max(0, Math.min(cursorOffset, formatted.length)) };
  } catch (error) {
    return {
      unreadable: true,
      line: (error as { loc?: { start: { line: number } } }).loc?.start.line,
    };
  }
}
