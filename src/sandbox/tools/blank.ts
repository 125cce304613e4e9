import { paintScene } from './picture/paint-scene';
import { onlyColourOf, paintingOn } from './picture/painting';
import { backdropOf, type Scene } from './picture/scene';
import { shownOn } from './picture/webgl';

/** A small copy settles most canvases cheaply, but can miss a single dot. */
const [SMALL_SIDE, LARGE_SIDE] = [64, 400];

/** The colour of a scene that has only one. A page is painted only if each canvas looks empty. */
export async function blankColourOf(scene: Scene): Promise<string | undefined> {
  const colours = scene.canvases.map(
    (canvas) => colourOf(canvas, SMALL_SIDE) && colourOf(canvas, LARGE_SIDE),
  );
  if (colours.length === 0 || colours.includes(undefined)) return undefined;
  return scene.plain ? colours[0] : onlyColourOf(await paintScene(scene, LARGE_SIDE));
}

/** Reads a copy, since a browser stops using the GPU for a canvas that is read again and again. */
function colourOf(canvas: HTMLCanvasElement, longestSide: number): string | undefined {
  const width = Math.min(canvas.width, longestSide);
  const height = Math.min(canvas.height, longestSide);
  if (width * height === 0) return undefined;
  const copy = paintingOn(backdropOf(canvas), width, height);
  copy.drawImage(shownOn(canvas), 0, 0, width, height);
  return onlyColourOf(copy);
}
