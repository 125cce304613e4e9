export const words = (list: string): string[] => list.trim().split(/\s+/);

export const KEYWORDS = words(`
  let const var function return if else for while do break continue switch case default class
  extends new this true false null undefined typeof import export from try catch throw async await
  interface`);

export const GLOBALS = words(`
  Math console document window setInterval setTimeout clearInterval clearTimeout alert Array Object
  requestAnimationFrame cancelAnimationFrame addEventListener removeEventListener performance Date
  Number String Boolean Map Set JSON Promise Image Path2D Infinity NaN parseInt parseFloat isNaN
  devicePixelRatio innerWidth innerHeight structuredClone Float32Array`);

export const CONTEXT_SETTINGS = words(`
  canvas fillStyle strokeStyle lineWidth lineCap lineJoin lineDashOffset miterLimit font textAlign
  textBaseline direction letterSpacing wordSpacing fontKerning fontStretch fontVariantCaps filter
  textRendering globalAlpha globalCompositeOperation imageSmoothingEnabled imageSmoothingQuality
  shadowBlur shadowColor shadowOffsetX shadowOffsetY`);

export const CONTEXT_METHODS = words(`
  fillRect strokeRect clearRect fillText strokeText measureText beginPath closePath moveTo lineTo
  arc arcTo ellipse rect roundRect quadraticCurveTo bezierCurveTo fill stroke clip save restore
  reset translate rotate scale transform setTransform getTransform resetTransform drawImage
  setLineDash getLineDash createLinearGradient createRadialGradient createConicGradient
  createPattern createImageData getImageData putImageData isPointInPath isPointInStroke`);

export const CONTEXT_MEMBERS = [...CONTEXT_SETTINGS, ...CONTEXT_METHODS];

export const ARRAY_MEMBERS = words(`
  length push pop shift unshift splice slice at forEach map filter find findIndex some every reduce
  includes indexOf join concat sort reverse fill flat flatMap entries keys values`);

/** The members of the built-in objects that are reached by name. */
export const MEMBERS = new Map([
  ['Math', Object.getOwnPropertyNames(Math)],
  ['console', words('log warn error info table time timeEnd clear count assert debug dir')],
  ['document', words('querySelector getElementById createElement addEventListener body')],
]);

/** Members of events, elements, strings and numbers that lessons use. */
export const OTHER_MEMBERS = words(`
  getContext addEventListener removeEventListener getBoundingClientRect preventDefault width height
  clientX clientY offsetX offsetY key code button buttons style toFixed toString toUpperCase
  toLowerCase addColorStop`);

export const EVENTS = words(`
  click dblclick keydown keyup keypress mousemove mousedown mouseup pointermove pointerdown
  pointerup pointerleave touchstart touchmove touchend wheel load resize blur`);

export const COLOURS = words(`
  black white grey gray red green blue yellow orange purple pink brown gold silver teal navy tomato
  coral crimson lime cyan magenta violet indigo skyblue hotpink turquoise salmon`);

/** The globals that p5 sets when a sketch starts. */
export const P5_NAMES = words(`
  createCanvas resizeCanvas createVector createGraphics background clear fill noFill stroke noStroke
  strokeWeight color colorMode lerpColor red green blue alpha hue saturation brightness ellipse
  circle rect square line point triangle quad arc curve bezier box sphere plane text textSize
  textAlign textFont beginShape endShape vertex translate rotate scale push pop random noise
  randomSeed frameRate frameCount deltaTime loop noLoop redraw image loadImage tint filter blend
  copy get set pixels loadPixels updatePixels width height windowWidth windowHeight mouseX mouseY
  pmouseX pmouseY mouseIsPressed mouseButton key keyCode keyIsDown keyIsPressed touches abs ceil
  constrain dist exp floor lerp log mag map max min norm pow round sq sqrt sin cos tan atan2 degrees
  radians angleMode millis second minute hour day month year shuffle sort reverse append split join
  match trim save remove select cursor camera smooth erase print int float str hex PI TWO_PI HALF_PI`);
