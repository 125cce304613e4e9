import type { AnyNode, Program } from 'acorn';
import { full } from 'acorn-walk';
import type { P5Major } from '../../core/extras';
import type { Place } from '../../core/program';
import { placeOf } from './analyse';
import { lastName } from './lookups';

const words = (list: string): Set<string> => new Set(list.split(/\s+/));

/** Enough of p5's globals that any sketch uses one. */
const P5_GLOBALS = words(
  `p5 createCanvas noCanvas createVector createGraphics background fill noFill stroke noStroke
  strokeWeight ellipse circle rect square line point triangle quad arc text textSize beginShape
  vertex translate rotate random noise frameRate frameCount noLoop loadImage loadPixels colorMode
  mouseX mouseY mouseIsPressed createP createDiv createButton createSlider createInput
  createSelect createCheckbox createRadio createColorPicker createSpan createImg createImage
  createNumberDict createStringDict loadJSON loadStrings loadTable loadFont loadSound describe
  sphere bezier lerpColor angleMode randomGaussian windowWidth windowHeight`,
);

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

export interface P5Use {
  /** p5's globals that the file reads without declaring them. */
  borrowed: string[];
  hasSketchFunction: boolean;
  /** What the file does that only one major of p5 understands. */
  clues: VersionClue[];
}

export function findP5Use(file: string, tree: Program, topLevelNames: string[]): P5Use {
  const used = new Map<string, AnyNode>();
  const declared = new Set<string>();
  const functions = new Map<string, AnyNode>();
  full(tree, (visited, _, walkedAs) => {
    const node = visited as AnyNode;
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
    borrowed: free.map(([name]) => name).filter((name) => P5_GLOBALS.has(name)),
    hasSketchFunction: ['setup', 'draw'].some(
      (name) => functions.has(name) || topLevelNames.includes(name),
    ),
    clues: [
      ...clue(1, 'preload', functions.get('preload')),
      ...clue(2, 'async setup', awaitsLoading && loads ? setup : undefined),
      ...([1, 2] as const).flatMap((major) =>
        free.flatMap(([name, node]) => (ONLY_IN[major].has(name) ? clue(major, name, node) : [])),
      ),
    ],
  };
}
