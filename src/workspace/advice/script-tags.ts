import { timingOf } from '../../core/script-tags';
import type { Span } from './source';

/** A script element of a page. Its span is the code between its tags. */
export interface ScriptTag extends Span {
  address?: string;
  isModule: boolean;
}

const COMMENT_OR_SCRIPT = /<!--[\s\S]*?(?:-->|$)|(<script\b[^<>]*>)([\s\S]*?)(?=<\/script|$)/gi;

export function attributeOf(tag: string, name: string): string | undefined {
  const pattern = new RegExp(`\\s${name}(?![\\w-])(?:\\s*=\\s*("[^"]*"|'[^']*'|[^\\s>]*))?`, 'i');
  const [found, value = ''] = pattern.exec(tag) ?? [];
  return found && value.replace(/^["']|["']$/g, '').trim();
}

/** The elements that run JavaScript, and not those that hold shaders, templates or data. */
export function scriptTags(markup: string): ScriptTag[] {
  return [...markup.matchAll(COMMENT_OR_SCRIPT)].flatMap(({ 1: tag, 2: code = '', index }) => {
    const timing = tag ? timingOf((name) => attributeOf(tag, name)) : 'never';
    if (!tag || timing === 'never') return [];
    const [address, from] = [attributeOf(tag, 'src'), index + tag.length];
    const to = address ? from : from + code.length;
    return [{ from, to, address, isModule: timing === 'module' }];
  });
}

/** A page with all but its scripts blanked out, so that offsets and lines still match. */
export function scriptsOnly(markup: string, tags: ScriptTag[]): string {
  const blank = (from = 0, to = markup.length): string =>
    markup.slice(from, to).replace(/[^\n]/g, ' ');
  const parts = tags.map(
    ({ from, to }, i) => blank(tags[i - 1]?.to, from) + markup.slice(from, to),
  );
  return parts.join('') + blank(tags.at(-1)?.to);
}
