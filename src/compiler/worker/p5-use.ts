import type { AnyNode, Program } from 'acorn';
import type { P5Major } from '../../core/extras';
import type { ScriptNames } from '../../core/p5-detector';
import type { Place } from '../../core/program';
import { placeOf } from './analyse';
import { lastName } from './lookups';
import { walk } from './walk';

const words = (list: string): Set<string> => new Set(list.split(/\s+/));

const ONLY_IN: Record<P5Major, Set<string>> = {
  1: words(
    `curve curveVertex curvePoint curveTangent curveTightness quadraticVertex bezierDetail
    createStringDict createNumberDict append arrayCopy concat reverse shorten sort splice subset
    join match matchAll split trim beginGeometry endGeometry`,
  ),
  2: words(
    `spline splineVertex splinePoint splineTangent splineProperty splineProperties bezierOrder
    textWeight textProperty textProperties textDirection textBounds fontAscent fontDescent fontWidth
    vertexProperty strokeMode worldToScreen screenToWorld loadBlob loadFilterShader baseFilterShader
    buildFilterShader buildMaterialShader OKLCH OKLAB LCH LAB HWB`,
  ),
};

export interface VersionClue {
  needs: P5Major;
  name: string;
  place: Place;
}

export interface P5Use extends ScriptNames {
  /** What the file does that only one major of p5 understands. */
  clues: VersionClue[];
}

export function findP5Use(file: string, tree: Program, topLevel: string[]): P5Use {
  const used = new Map<string, AnyNode>();
  const declared = new Set<string>();
  const functions = new Map<string, AnyNode>();
  walk(tree, (node, _, walkedAs) => {
    if (node.type === 'Identifier') {
      if (walkedAs !== 'Identifier') declared.add(node.name);
      else if (!used.has(node.name)) used.set(node.name, node);
    } else if (node.type === 'ImportDeclaration') {
      for (const { local } of node.specifiers) declared.add(local.name);
    } else if (node.type === 'AssignmentExpression') {
      functions.set(lastName(node.left) ?? '', node.right);
    }
  });
  for (const node of tree.body) {
    if (node.type === 'FunctionDeclaration') functions.set(node.id.name, node);
  }

  const free = [...used].filter(([name]) => !declared.has(name));
  const clue = (needs: P5Major, name: string, node?: AnyNode): VersionClue[] =>
    node ? [{ needs, name, place: placeOf(file, node) }] : [];
  const setup = functions.get('setup');
  const awaitsLoading = setup && 'async' in setup && setup.async && !functions.has('preload');
  const loads = free.some(([name]) =>
    /^load(Image|Font|JSON|Strings|Table|Model|Shader)$/.test(name),
  );
  return {
    free: free.map(([name]) => name),
    topLevel,
    assigned: [...functions.keys()],
    clues: [
      ...clue(1, 'preload', functions.get('preload')),
      ...clue(2, 'async setup', awaitsLoading && loads ? setup : undefined),
      ...([1, 2] as const).flatMap((major) =>
        free.flatMap(([name, node]) => (ONLY_IN[major].has(name) ? clue(major, name, node) : [])),
      ),
    ],
  };
}
