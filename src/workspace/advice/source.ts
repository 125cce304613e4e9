import type { SyntaxNode, Tree } from '@lezer/common';
import { parser } from '@lezer/javascript';
import type { Place, SourceFile } from '../../core/program';
import { type Scan, scan } from './scan';

/** A stretch of a file, in UTF-16 offsets. */
export interface Span {
  from: number;
  to: number;
}

/** Looking through a longer file whenever it changes would make typing stutter. */
export const LONGEST_WATCHED = 60_000;

const typeScriptParser = parser.configure({ dialect: 'ts' });
const ERROR_NODE = '⚠';

/** One file, read in the ways that advice needs. Any text can be read, however broken. */
export class Source {
  readonly name: string;
  readonly text: string;
  readonly scan: Scan;
  readonly tree: Tree;
  private readonly lineStarts = [0];
  private readonly nodesByName = new Map<string, SyntaxNode[]>();

  constructor({ name, text }: SourceFile) {
    this.name = name;
    this.text = text;
    this.scan = scan(text);
    this.tree = typeScriptParser.parse(text);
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
