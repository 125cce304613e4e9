/** Enough of p5's globals that any sketch uses one. */
const P5_GLOBALS = new Set(
  `createCanvas noCanvas createVector createGraphics background fill noFill stroke noStroke
  strokeWeight ellipse circle rect square line point triangle quad arc text textSize beginShape
  vertex translate rotate random noise frameRate frameCount noLoop loadImage loadPixels colorMode
  mouseX mouseY mouseIsPressed createP createDiv createButton createSlider createInput
  createSelect createCheckbox createRadio createColorPicker createSpan createImg createImage
  createNumberDict createStringDict loadJSON loadStrings loadTable loadFont loadSound describe
  sphere bezier lerpColor angleMode randomGaussian windowWidth windowHeight`.split(/\s+/),
);

/** What a parser found in one script. The compiler's is strict, and advice's reads broken code. */
export interface ScriptNames {
  /** Read in the script, and declared nowhere in it. */
  free: string[];
  topLevel: string[];
  /** Variables and properties that are given a value with `=`. */
  assigned: string[];
}

/** Only a sketch gets p5's functions as globals. As a library, it is reached through `p5`. */
export type P5Mode = 'sketch' | 'library';

/** How a program uses p5, if at all. `isLoaded` says that a script tag or an import names it. */
export function detectP5(scripts: ScriptNames[], isLoaded: boolean): P5Mode | undefined {
  const declared = new Set(scripts.flatMap(({ topLevel }) => topLevel));
  const borrowed = scripts.flatMap(({ free }) => free).filter((name) => !declared.has(name));
  const hasSketchFunction = scripts.some(({ topLevel, assigned }) =>
    [...topLevel, ...assigned].some((name) => name === 'setup' || name === 'draw'),
  );
  if (hasSketchFunction && borrowed.some((name) => P5_GLOBALS.has(name))) return 'sketch';
  return isLoaded || borrowed.includes('p5') ? 'library' : undefined;
}
