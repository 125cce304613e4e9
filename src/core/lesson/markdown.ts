import { slug } from 'github-slugger';
import type { Heading, RootContent } from 'mdast';
import { toString as textOf } from 'mdast-util-to-string';
import remarkCjkFriendly from 'remark-cjk-friendly';
import remarkFrontmatter from 'remark-frontmatter';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { LessonError, lineOf } from './lesson-error';

const parser = unified()
  .use(remarkParse)
  .use(remarkFrontmatter)
  .use(remarkGfm)
  .use(remarkCjkFriendly);

export function parseMarkdown(text: string): RootContent[] {
  // No-break spaces come with text copied from a web page, and would hide a goal or a fence.
  return parser.parse(text.replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ')).children;
}

export interface Section {
  id: string;
  title: string;
  line: number;
  body: RootContent[];
}

/** Splits at headings of one depth. What comes before the first is `lead`. */
export function sections(
  nodes: RootContent[],
  depth: Heading['depth'],
): { lead: RootContent[]; parts: Section[] } {
  const lead: RootContent[] = [];
  const parts: Section[] = [];
  for (const node of nodes) {
    if (node.type === 'heading' && node.depth === depth) parts.push(sectionAt(node));
    else if (node.type !== 'yaml') (parts.at(-1)?.body ?? lead).push(node);
  }
  return { lead, parts };
}

function sectionAt(heading: Heading): Section {
  const title = textOf(heading, { includeHtml: false }).trim();
  const anchor = /<a\s+(?:id|name)\s*=\s*["'“”]?([^"'“”\s>]+)/i.exec(textOf(heading))?.[1];
  return { id: anchor ?? slug(title), title, line: lineOf(heading), body: [] };
}

export function requireUniqueIds(parts: Section[]): void {
  const repeat = parts.find(({ id }, index) => parts.findIndex((part) => part.id === id) < index);
  if (!repeat) return;
  throw new LessonError(
    repeat.line,
    `The id "${repeat.id}" is taken. End this heading with <a id="another-id"></a>.`,
  );
}
