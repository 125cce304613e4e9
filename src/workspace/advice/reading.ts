import type { SyntaxNode } from '@lezer/common';
import { isScript, pageOf } from '../../core/file-kinds';
import { detectP5, type P5Mode, type ScriptNames } from '../../core/p5-detector';
import { p5PartAt } from '../../core/p5-version';
import { type Files, mainFile, type SourceFile } from '../../core/program';
import { Source, type Span } from './source';

export interface Declaration {
  source: Source;
  node: SyntaxNode;
  /** Where the name can be used. A top-level name has none, and reaches every file. */
  scope?: Span;
}

const SCRIPT_ADDRESS = /<script\b[^<>]*\ssrc\s*=\s*["']?([^"'\s>]+)/gi;

const lastRead = new Map<string, Source>();

/** Typing changes one file, so the others need not be parsed again. */
function sourceOf(file: SourceFile): Source {
  const known = lastRead.get(file.name);
  const source = known?.text === file.text ? known : new Source(file);
  lastRead.set(file.name, source);
  return source;
}

/** A whole program's text, and the names that it makes. */
export class Reading {
  readonly sources: Source[];
  /** Variables, functions, classes and parameters, of every scope. */
  readonly declarations = new Map<string, Declaration[]>();
  /** Properties that an object literal, a class, a type or a `this.name =` brings in. */
  readonly properties = new Set<string>();
  /** Properties that are given a value with `=`. */
  readonly assignedProperties = new Set<string>();
  readonly p5Mode: P5Mode | undefined;

  constructor(readonly files: Files) {
    this.sources = files.filter(isScript).map(sourceOf);
    this.p5Mode = p5ModeOf(files, this.sources);
    for (const source of this.sources) {
      for (const node of source.nodes('VariableDefinition')) {
        const name = source.read(node);
        const declarations = this.declarations.get(name) ?? [];
        const scope = scopeOf(node);
        declarations.push({
          source,
          node,
          scope: scope.parent ? { from: scope.from, to: scope.to } : undefined,
        });
        this.declarations.set(name, declarations);
        if (/^(Privacy|readonly)$/.test(node.prevSibling?.name ?? '')) this.properties.add(name);
      }
      for (const node of source.nodes('PropertyDefinition')) this.properties.add(source.read(node));
      for (const node of source.nodes('PropertyName')) {
        const isAssigned = node.parent?.nextSibling?.name === 'Equals';
        if (isAssigned) this.assignedProperties.add(source.read(node));
        const isOwn = isAssigned && node.parent?.firstChild?.name === 'this';
        if (isOwn || node.parent?.name === 'EnumBody') this.properties.add(source.read(node));
      }
    }
  }

  source(name = mainFile(this.files)?.name): Source | undefined {
    return this.sources.find((source) => source.name === name);
  }

  /** The declaration that a name means where it is used. */
  resolve(source: Source, use: SyntaxNode): Declaration | undefined {
    return this.inScope(source.read(use), source, use.from);
  }

  inScope(name: string, source: Source, offset: number): Declaration | undefined {
    const size = ({ scope, source: home }: Declaration): number =>
      scope ? scope.to - scope.from : source.text.length + (home === source ? 1 : 2);
    const reaches = ({ scope, source: home }: Declaration): boolean =>
      !scope || (home === source && scope.from <= offset && offset <= scope.to);
    return this.declarations
      .get(name)
      ?.filter(reaches)
      .sort((a, b) => size(a) - size(b))[0];
  }

  /** Whether an expression is a canvas's 2D context, going by how it was made or else its name. */
  isContext(source: Source, expression: SyntaxNode): boolean {
    const declaration = this.resolve(source, expression);
    const value = declaration && firstValue(declaration.node);
    const madeBy = value ? declaration.source.read(value) : '';
    return (
      /\.getContext\(.2d.\)[^()]*$/i.test(madeBy) || /(^|\.)ctx$/.test(source.read(expression))
    );
  }
}

function p5ModeOf(files: Files, sources: Source[]): P5Mode | undefined {
  const addresses = [
    ...sources.flatMap((source) =>
      source
        .nodes('ImportDeclaration')
        .map((node) => source.read(node.getChild('String')).slice(1, -1)),
    ),
    ...[...(pageOf(files)?.text ?? '').matchAll(SCRIPT_ADDRESS)].map(([, src = '']) => src),
  ];
  return detectP5(
    sources.map(namesOf),
    addresses.some((address) => p5PartAt(address) === 'core'),
  );
}

function namesOf(source: Source): ScriptNames {
  const read = (nodes: SyntaxNode[]): string[] => nodes.map((node) => source.read(node));
  const isAssigned = (node: SyntaxNode): boolean =>
    (node.name === 'PropertyName' ? node.parent : node)?.nextSibling?.name === 'Equals';
  const definitions = source.nodes('VariableDefinition');
  const declared = new Set(read(definitions));
  const used = source.nodes('VariableName').filter((node) => !isAssigned(node));
  return {
    free: read(used).filter((name) => !declared.has(name)),
    topLevel: read(definitions.filter((node) => !scopeOf(node).parent)),
    assigned: read(source.nodes('VariableName', 'PropertyName').filter(isAssigned)),
  };
}

const SCOPES = /^(Script|Block|ForStatement|CatchClause|ArrowFunction|(Function|Method)\w+)$/;

/** The node that a declared name can be used in. */
export function scopeOf(definition: SyntaxNode): SyntaxNode {
  const { parent } = definition;
  let scope = (parent?.name === 'FunctionDeclaration' ? parent.parent : parent) ?? definition;
  while (scope.parent && !SCOPES.test(scope.name)) scope = scope.parent;
  return scope;
}

/** What a variable is first set to. */
export function firstValue(definition: SyntaxNode): SyntaxNode | undefined {
  let next = definition.nextSibling;
  if (next?.name === 'TypeAnnotation') next = next.nextSibling;
  return (next?.name === 'Equals' && next.nextSibling) || undefined;
}

export function argumentsOf(call: SyntaxNode): SyntaxNode[] {
  return call.getChild('ArgList')?.getChildren('Expression') ?? [];
}

/** `fill` for both `fill()` and `ctx.fill()`. */
export function calledName(source: Source, call: SyntaxNode): string {
  return source.read(call.firstChild?.getChild('PropertyName') ?? call.firstChild);
}
