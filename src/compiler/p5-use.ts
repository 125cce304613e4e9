import type { AnyNode, Program } from 'acorn';
import { full } from 'acorn-walk';

/** Enough of p5's globals that any sketch uses one. */
const P5_GLOBALS = new Set(
  `p5 createCanvas noCanvas createVector createGraphics background fill noFill stroke noStroke
  strokeWeight ellipse circle rect square line point triangle quad arc text textSize beginShape
  vertex translate rotate random noise frameRate frameCount noLoop loadImage loadPixels colorMode
  mouseX mouseY mouseIsPressed createP createDiv createButton createSlider`.split(/\s+/),
);

export interface P5Use {
  /** p5's globals that the file reads without declaring them. */
  borrowed: string[];
  hasSketchFunction: boolean;
}

export function findP5Use(tree: Program, topLevelNames: string[]): P5Use {
  const used = new Set<string>();
  const declared = new Set<string>();
  const assigned = new Set(topLevelNames);
  full(tree, (visited, _, walkedAs) => {
    const node = visited as AnyNode;
    if (node.type === 'Identifier') (walkedAs === 'Identifier' ? used : declared).add(node.name);
    else if (node.type === 'ImportDeclaration') {
      for (const { local } of node.specifiers) declared.add(local.name);
    } else if (node.type === 'AssignmentExpression') {
      const target = node.left.type === 'MemberExpression' ? node.left.property : node.left;
      if (target.type === 'Identifier') assigned.add(target.name);
    }
  });
  return {
    borrowed: [...used].filter((name) => P5_GLOBALS.has(name) && !declared.has(name)),
    hasSketchFunction: assigned.has('setup') || assigned.has('draw'),
  };
}
