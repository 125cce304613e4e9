import type { SyntaxNode, Tree } from '@lezer/common';
import { parser } from '@lezer/javascript';
import { isPage } from '../../core/file-kinds';
import type { Place, SourceFile } from '../../core/program';
import { type Scan, scan } from './scan';
import { type ScriptTag, scriptsOnly, scriptTags } from './script-tags';

/** A stretch of a file, in UTF-16 offsets. */
export interface Span {
  from: number;
  to: number;
}

/** Looking through a longer file whenever it changes would make typing stutter. */
export const LONGEST_WATCHED = 60_000;

export const typeScriptParser = parser.configure({ dialect: 'ts' });
const DEEPEST_BRACKET = 500;
const ERROR_NODE = '⚠';

/** Lezer runs out of stack on brackets that are thousands deep, so it is stopped short of them. */
function readableLength(code: string): number {
  let depth = 0;
  for (const { 0: bracket, index } of code.matchAll(/[()[\]{}]/g)) {
    depth += '([{'.includes(bracket) ? 1 : -1;
    if (depth > DEEPEST_BRACKET) return index;
  }
  return code.length;
}

/**
 * One file, read in the ways that advice needs. Any text can be read, however broken. Of a page,
 * only the scripts are code.
 */
export class Source {
  readonly name: string;
  readonly text: string;
  readonly isPage: boolean;
  readonly tags: ScriptTag[];
  /** The text, with any markup blanked out. */
  readonly script: string;
  readonly scan: Scan;
  readonly tree: Tree;
  private readonly lineStarts = [0];
  private readonly nodesByName = new Map<string, SyntaxNode[]>();

  constructor({ name, text }: SourceFile) {
    this.name = name;
    this.text = text;
    this.isPage = isPage({ name, text });
    this.tags = this.isPage ? scriptTags(text) : [];
    this.script = this.isPage ? scriptsOnly(text, this.tags) : text;
    this.scan = scan(this.script);
    this.tree = typeScriptParser.parse(this.script.slice(0, readableLength(this.scan.code)));
    for (const { index } of text.matchAll(/\n/g)) this.lineStarts.push(index + 1);
    this.tree.iterate({
      enter: ({ name, node }) => {
        const nodes = this.nodesByName.get(name) ?? [];
        nodes.push(node);
        this.nodesByName.set(name, nodes);
      },
    });
  }

  get parses(): boolean {
    return !this.nodesByName.has(ERROR_NODE) && !this.scan.unclosed;
  }

  nodes(...names: string[]): SyntaxNode[] {
    return names.flatMap((name) => this.nodesByName.get(name) ?? []);
  }

  /** The nodes of one kind that begin on a place's line, the nearest to its column first. */
  nodesNear(place: Place, ...names: string[]): SyntaxNode[] {
    const { from, to } = this.line(place.line);
    const at = this.offsetOf(place);
    const gap = (node: Span): number => Math.max(node.from - at, at - node.to, 0);
    return this.nodes(...names)
      .filter((node) => node.from >= from && node.from <= to)
      .sort((a, b) => gap(a) - gap(b));
  }

  read(span: Span | null | undefined): string {
    return span ? this.text.slice(span.from, span.to) : '';
  }

  line(number: number): Span {
    const from = this.lineStarts[number - 1] ?? this.text.length;
    return { from, to: (this.lineStarts[number] ?? this.text.length + 1) - 1 };
  }

  offsetOf({ line, column }: Place): number {
    const { from, to } = this.line(line);
    return Math.min(from + column, to);
  }

  placeOf(offset: number): Place {
    const line = this.lineStarts.findLastIndex((start) => start <= offset) + 1;
    return { file: this.name, line, column: offset - this.line(line).from };
  }

  /** The word or the one sign at an offset; at the end of a line, the last one before it. */
  tokenAt(offset: number): Span {
    const rest = this.text.slice(offset, offset + 80);
    const [ahead] = /^(?:[\p{ID_Continue}$]+|\S)/u.exec(rest) ?? [];
    if (ahead) return { from: offset, to: offset + ahead.length };
    const to = this.text.slice(0, offset).trimEnd().length;
    return { from: Math.max(0, to - 1), to };
  }
}
