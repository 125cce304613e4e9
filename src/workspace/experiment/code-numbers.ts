import type { SyntaxNode } from '@lezer/common';
import { hasTab, isPage, isScript } from '../../core/file-kinds';
import type { Files, SourceFile } from '../../core/program';
import { around } from '../advice/nodes';
import { Source, type Span } from '../advice/source';

/** A file of data may have thousands, which nobody would look through. */
const MOST_IN_A_FILE = 300;
const LONGEST_EXCERPT = 36;
/** What a number is written straight into when it has a name. */
const NAMING =
  /^(VariableDeclaration|Property|PropertyDeclaration|AssignmentExpression|ParamList)$/;

/** A number written in the code, with its minus sign. */
export interface CodeNumber extends Span {
  /** Stays the same while its value, or other lines, change. */
  id: string;
  file: string;
  line: number;
  /** Such as `sight` or `HUNTER.speed`, or else the code round it: `release(GRAZER, ?)`. */
  name: string;
  text: string;
  value: number;
  isNamed: boolean;
}

export interface Caret {
  file: string;
  offset: number;
}

const sources = new WeakMap<SourceFile, Source>();

function sourceOf(file: SourceFile): Source {
  const source = sources.get(file) ?? new Source(file);
  sources.set(file, source);
  return source;
}

const codeFiles = (files: Files): SourceFile[] =>
  files.filter((file) => hasTab(file) && (isScript(file) || isPage(file)));

export function isAtCaret({ file, from, to }: Span & { file: string }, caret?: Caret): boolean {
  return file === caret?.file && from <= caret.offset && caret.offset <= to;
}

/** The numbers that could be varied, file by file, with the named ones first. */
export function numbersIn(files: Files, caret?: Caret): CodeNumber[] {
  return codeFiles(files).flatMap((file) => {
    const source = sourceOf(file);
    const counts = new Map<string, number>();
    return literalsIn(source)
      .sort((a, b) => +isGiven(b) - +isGiven(a))
      .filter(
        ({ from, to }, index) =>
          index < MOST_IN_A_FILE || isAtCaret({ file: file.name, from, to }, caret),
      )
      .map((node) => {
        const own = nameOf(source, node);
        const name = own ?? excerptOf(source, node);
        const text = source.read(node);
        counts.set(name, (counts.get(name) ?? 0) + 1);
        return {
          id: JSON.stringify([file.name, name, counts.get(name)]),
          file: file.name,
          from: node.from,
          to: node.to,
          line: source.placeOf(node.from).line,
          name,
          text,
          value: literalValue(text),
          isNamed: own !== undefined,
        };
      });
  });
}

/** The top-level names that are made with `let` or `var`, as `[file, name]`. */
export function variablesIn(files: Files): [file: string, name: string][] {
  return codeFiles(files).flatMap((file) => {
    const source = sourceOf(file);
    return source
      .nodes('VariableDeclaration')
      .filter(({ parent }) => /^(Script|ExportDeclaration)$/.test(parent?.name ?? ''))
      .filter(({ firstChild }) => firstChild?.name !== 'const')
      .flatMap((node) => node.getChildren('VariableDefinition'))
      .map((name): [string, string] => [file.name, source.read(name)]);
  });
}

/** The program with another value in that place. No line moves. */
export function withValue(files: Files, number: CodeNumber, value: number): Files {
  if (value === number.value) return files;
  return files.map((file) => {
    if (file.name !== number.file) return file;
    const [before, after] = [file.text.slice(0, number.from), file.text.slice(number.to)];
    // `a--1`, `-1 ** 2` and `2.toFixed()` do not parse, and nor does `return1`.
    const isAwkward = value < 0 && (before.endsWith('-') || /^\s*\*\*/.test(after));
    const needsBrackets = isAwkward || after.startsWith('.') || /\w/.test(before.slice(-1));
    return { ...file, text: before + (needsBrackets ? `(${value})` : value) + after };
  });
}

/** Whether `files` differ from `original` in nothing but that number. */
export function differsOnlyIn(number: CodeNumber, original: Files, files: Files): boolean {
  const isSame = ({ name, text }: SourceFile, now?: SourceFile): boolean => {
    if (now?.name !== name) return false;
    if (now.text === text || name !== number.file) return now.text === text;
    const [before, after] = [text.slice(0, number.from), text.slice(number.to)];
    const between = now.text.slice(before.length, now.text.length - after.length);
    const isAround = now.text.startsWith(before) && now.text.endsWith(after);
    return isAround && /^\(?-?[\d.]+(e-\d+)?\)?$/.test(between);
  };
  return original.length === files.length && original.every((file, at) => isSame(file, files[at]));
}

const literalValue = (text: string): number => Number(text.replaceAll('_', ''));

/** Not the numbers that are types or keys. */
function literalsIn(source: Source): SyntaxNode[] {
  return source
    .nodes('Number')
    .map((node) => {
      const { parent } = node;
      const hasSign =
        parent?.name === 'UnaryExpression' && source.text.slice(parent.from, node.from) === '-';
      return hasSign ? parent : node;
    })
    .filter(({ parent, from }) => {
      const isKey = parent?.name === 'Property' && parent.from === from;
      return !isKey && parent?.name !== 'LiteralType';
    })
    .filter((node) => Number.isFinite(literalValue(source.read(node))));
}

const isGiven = ({ parent }: SyntaxNode): boolean => NAMING.test(parent?.name ?? '');

/** What the code calls the place that a value is put in. */
function nameOf(source: Source, node: SyntaxNode): string | undefined {
  const { parent } = node;
  if (!parent || !isGiven(node)) return undefined;
  if (parent.name === 'Property') {
    const owner = nameOf(source, parent.parent ?? parent);
    const key = source.read(parent.firstChild).replace(/^['"]|['"]$/g, '');
    return owner ? `${owner}.${key}` : key;
  }
  const sign = node.prevSibling;
  if (sign?.name !== 'Equals') return undefined;
  const target = sign.prevSibling?.name === 'TypeAnnotation' ? sign.prevSibling : sign;
  const name = source.read(target.prevSibling);
  if (name.length > LONGEST_EXCERPT) return undefined;
  const type = around(node, (outer) => outer.name === 'ClassDeclaration');
  const className = source.read(type?.getChild('VariableDefinition'));
  if (!className) return name;
  return parent.name === 'PropertyDeclaration'
    ? `${className}.${name}`
    : name.replace(/^this\b/, () => className);
}

/** As much of the expression round a number as is short, with a question mark in its place. */
function excerptOf(source: Source, node: SyntaxNode): string {
  const line = source.line(source.placeOf(node.from).line);
  const room = LONGEST_EXCERPT + node.to - node.from;
  let outer = node;
  for (let next = node.parent; next && next.to - next.from <= room; next = next.parent) {
    if (next.from < line.from || next.to > line.to) break;
    outer = next;
  }
  const isBare = outer === node || outer.name === 'ArgList';
  const from = isBare ? Math.max(line.from, node.from - LONGEST_EXCERPT + 8) : outer.from;
  const to = isBare ? Math.min(line.to, node.to + 8) : outer.to;
  const code = `${source.text.slice(from, node.from)}?${source.text.slice(node.to, to)}`.trim();
  const [isCutBefore, isCutAfter] = [isBare && from > line.from, isBare && to < line.to];
  return `${isCutBefore ? '…' : ''}${code.replace(/[;,]$/, '')}${isCutAfter ? '…' : ''}`;
}
