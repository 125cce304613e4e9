export interface Unclosed {
  kind: 'string' | 'template' | 'comment';
  from: number;
}

export interface Scan {
  /** The text with comments and the insides of strings blanked out, so that offsets still match. */
  code: string;
  unclosed?: Unclosed;
}

const QUOTE_FAMILIES = ['"“”„＂', "'‘’´＇"];
const OPENER = /\/[/*]?|／／|[`｀{}"“”„＂'‘’´＇]/g;
const REGEXP = /\/(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\\n[])+\//y;
const TEMPLATE_TEXT = /(?:\\[\s\S]|\$(?!\{)|[^`\\$])*/y;
const BEFORE_REGEXP = /(^|[(,=:[!&|?{};>]|\breturn)\s*$/;

/**
 * Tells code from strings and comments in text that may not parse. Unlike a parser, it takes curly
 * quotes to mean a string, as their writer did.
 */
export function scan(text: string): Scan {
  const code = text.split('');
  const braces: { templateFrom?: number }[] = [];
  let unclosed: Unclosed | undefined;

  const blank = (from: number, to: number): number => {
    for (let at = from; at < to; at++) if (code[at] !== '\n') code[at] = ' ';
    return to;
  };
  const matchEnd = (pattern: RegExp, from: number): number => {
    pattern.lastIndex = from;
    return pattern.test(text) ? pattern.lastIndex : from;
  };
  const lineEnd = (from: number): number => matchEnd(/[^\n]*/y, from);

  const templateText = (from: number, templateFrom: number): number => {
    const end = blank(from, matchEnd(TEMPLATE_TEXT, from));
    if (text[end] === '`') return end + 1;
    if (text[end] === '$') braces.push({ templateFrom });
    else unclosed ??= { kind: 'template', from: templateFrom };
    return end + 2;
  };

  const string = (from: number, quote: string): number => {
    const family = QUOTE_FAMILIES.find((each) => each.includes(quote)) ?? '`｀';
    const endAt = (closers: string): number =>
      matchEnd(new RegExp(`(?:\\\\[^]|[^${closers}\\\\\\n])*[${closers}]`, 'y'), from + 1);
    const exact = quote === family[0] ? endAt(quote) : from + 1;
    const end = exact > from + 1 ? exact : endAt(family);
    if (end > from + 1) return blank(from + 1, end - 1) + 1;
    unclosed ??= { kind: 'string', from };
    return blank(from + 1, lineEnd(from));
  };

  const skip = (token: string, from: number): number => {
    if (token === '//') return blank(from, lineEnd(from));
    if (token === '／／') return blank(from + 2, lineEnd(from));
    if (token === '/*') {
      const close = text.indexOf('*/', from + 2);
      if (close < 0) unclosed ??= { kind: 'comment', from };
      return blank(from, close < 0 ? text.length : close + 2);
    }
    if (token === '/') {
      const mayStart = BEFORE_REGEXP.test(code.slice(Math.max(0, from - 40), from).join(''));
      const end = mayStart ? matchEnd(REGEXP, from) : from;
      return end > from ? blank(from + 1, end - 1) + 1 : from + 1;
    }
    if (token === '`') return templateText(from + 1, from);
    if (token === '{') braces.push({});
    else if (token !== '}') return string(from, token);
    const templateFrom = token === '}' ? braces.pop()?.templateFrom : undefined;
    return templateFrom === undefined ? from + 1 : templateText(from + 1, templateFrom);
  };

  OPENER.lastIndex = 0;
  for (let match = OPENER.exec(text); match; match = OPENER.exec(text)) {
    OPENER.lastIndex = skip(match[0], match.index);
  }
  return { code: code.join(''), unclosed };
}
