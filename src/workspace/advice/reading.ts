import type { SyntaxNode } from '@lezer/common';
import { isLibrary, isScript, pageOf } from '../../core/file-kinds';
import { detectP5, type P5Mode, type ScriptNames } from '../../core/p5-detector';
import { p5PartAt } from '../../core/p5-version';
import { nameFinder, resolvePath } from '../../core/paths';
import { type Files, mainFile, moduleKey, type SourceFile } from '../../core/program';
import { around, contains, givenTo, isFunction, isPatternTarget } from './nodes';
import type { ScriptTag } from './script-tags';
import { Source, type Span } from './source';

export interface Located {
  source: Source;
  node: SyntaxNode;
}

export interface Declaration extends Located {
  /** Where the name can be used. A top-level name has none, and reaches every file. */
  scope?: Span;
}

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
  /** Every other place where a name stands as a variable. */
  readonly uses = new Map<string, Located[]>();
  /** Every place where a name follows a dot. */
  readonly members = new Map<string, Located[]>();
  /** Properties that an object literal, a class, a type or a `this.name =` brings in. */
  readonly properties = new Set<string>();
  /** Properties that are given a value with `=`. */
  readonly assignedProperties = new Set<string>();
  readonly p5Mode: P5Mode | undefined;
  readonly page: Source | undefined;
  /** The names of the scripts that someone else wrote, which are not read. */
  readonly libraries: string[];
  readonly tagsByFile = new Map<string | undefined, ScriptTag>();
  /** The `moduleKey` of each file that another imports. */
  private readonly imported: Set<string>;
  private readonly hasOtherContext: boolean;
  private readonly definitions = new Map<string, Located[]>();
  private readonly usesByDeclaration = new Map<Declaration, Located[]>();

  constructor(readonly files: Files) {
    const page = pageOf(files);
    this.sources = files.filter((file) => isScript(file) || file === page).map(sourceOf);
    this.page = this.sources.find(({ isPage }) => isPage);
    this.libraries = files.filter(isLibrary).map(({ name }) => name);
    const find = nameFinder(files.map(({ name }) => name));
    for (const tag of this.page?.tags ?? [])
      if (tag.address) this.tagsByFile.set(find(tag.address, page?.name), tag);
    this.imported = new Set(
      this.sources.flatMap((source) =>
        importsOf(source).map((path) => moduleKey(resolvePath(path, source.name))),
      ),
    );
    this.p5Mode = p5ModeOf(this.sources);
    this.hasOtherContext = this.sources.some(({ script }) => OTHER_CONTEXT.test(script));
    for (const source of this.sources) this.read(source);
  }

  private read(source: Source): void {
    const note = <Entry extends Located>(all: Map<string, Entry[]>, entry: Entry): void => {
      const name = source.read(entry.node);
      const entries = all.get(name) ?? [];
      entries.push(entry);
      all.set(name, entries);
    };
    for (const node of source.nodes('VariableDefinition')) {
      if (isPatternTarget(node)) {
        note(this.uses, { source, node });
        continue;
      }
      const { parent, from, to } = scopeOf(node);
      note(this.declarations, { source, node, scope: parent ? { from, to } : undefined });
      if (/^(Privacy|readonly)$/.test(node.prevSibling?.name ?? ''))
        this.properties.add(source.read(node));
    }
    for (const node of source.nodes('VariableName')) note(this.uses, { source, node });
    for (const node of source.nodes('PropertyDefinition')) {
      this.properties.add(source.read(node));
      note(this.definitions, { source, node });
      if (node.parent?.name === 'Property' && !node.nextSibling) note(this.uses, { source, node });
    }
    for (const node of source.nodes('PropertyName')) {
      note(this.members, { source, node });
      const isAssigned = givenTo(node) !== undefined;
      if (isAssigned) this.assignedProperties.add(source.read(node));
      const isOwn = isAssigned && node.parent?.firstChild?.name === 'this';
      if (isOwn || node.parent?.name === 'EnumBody') this.properties.add(source.read(node));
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

  usesOf(declaration: Declaration): Located[] {
    const uses =
      this.usesByDeclaration.get(declaration) ??
      (this.uses.get(declaration.source.read(declaration.node)) ?? []).filter(
        ({ source, node }) => this.resolve(source, node) === declaration,
      );
    this.usesByDeclaration.set(declaration, uses);
    return uses;
  }

  /** The expressions that a property of this name is given, on any object. */
  valuesOfProperty(name: string): Located[] {
    return [...(this.definitions.get(name) ?? []), ...(this.members.get(name) ?? [])].flatMap(
      ({ source, node }) => {
        const value =
          node.name === 'PropertyName' ? givenTo(node) : node.parent?.getChild('Expression');
        return value ? [{ source, node: value }] : [];
      },
    );
  }

  /** The page's element for the script that a node is in. */
  tagOf({ source, node }: Located): ScriptTag | undefined {
    return source.isPage
      ? source.tags.find((tag) => contains(tag, node))
      : this.tagsByFile.get(source.name);
  }

  /** Whether a name is made at the top of a script that is no module, and so is every file's. */
  isGlobal(declaration: Declaration): boolean {
    const { source, scope } = declaration;
    if (scope || this.tagOf(declaration)?.isModule) return false;
    if (source.isPage) return true;
    return (
      !this.imported.has(moduleKey(source.name)) &&
      source.nodes('ImportDeclaration', 'ExportDeclaration', 'ImportMeta').length === 0 &&
      source.nodes('AwaitExpression').every((node) => around(node, isFunction))
    );
  }

  /** Whether an expression is a canvas's 2D context, going by how it was made or else its name. */
  isContext(source: Source, expression: SyntaxNode): boolean {
    const declaration = this.resolve(source, expression);
    const value = declaration && firstValue(declaration.node);
    const madeBy = value ? declaration.source.read(value) : '';
    if (/\.getContext\(.2d.\)[^()]*$/i.test(madeBy)) return true;
    // Sound and WebGL have contexts too, and a program may make one of its own.
    const isOther = /^(new\b|\{)/.test(madeBy) || this.hasOtherContext;
    return !isOther && /(^|\.)ctx$/.test(source.read(expression));
  }
}

const OTHER_CONTEXT = /\bctx\s*=\s*(new\b|[^;\n]+\.getContext\(.(experimental-)?web)/;

const importsOf = (source: Source): string[] =>
  source
    .nodes('ImportDeclaration')
    .map((node) => source.read(node.getChild('String')).slice(1, -1));

function p5ModeOf(sources: Source[]): P5Mode | undefined {
  const addresses = sources.flatMap((source) => [
    ...importsOf(source),
    ...source.tags.map(({ address = '' }) => address),
  ]);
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

const BLOCKS =
  /^(Script|Block|SwitchBody|ForStatement|CatchClause|ClassExpression|\w+(Type|Signature))$/;

/** The node that a declared name can be used in. */
export function scopeOf(definition: SyntaxNode): SyntaxNode {
  const isHoisted = isVar(definition);
  const start = definition.parent?.name === 'FunctionDeclaration' ? definition.parent : definition;
  const isScope = (node: SyntaxNode): boolean =>
    isFunction(node) ||
    (isHoisted ? /^(Script|StaticBlock|NamespaceDeclaration)$/ : BLOCKS).test(node.name);
  return around(start, isScope) ?? start;
}

export const isVar = (definition: SyntaxNode): boolean =>
  Boolean(around(definition, ({ name }) => !name.includes('Pattern'))?.getChild('var'));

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
