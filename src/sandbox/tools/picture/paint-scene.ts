import { pageAsSvg } from './page-copy';
import { type Painting, paintingOn } from './painting';
import { contentOf, type Scene } from './scene';
import { shownOn } from './webgl';

/** A scene's area as it looks now, with as much detail as its densest canvas has room for. */
export async function paintScene(scene: Scene, longestSide: number): Promise<Painting> {
  const { area, frame, plain } = scene;
  const most = longestSide / Math.max(area.width, area.height);
  const densityAlong = (side: 'width' | 'height'): number =>
    Math.max(1, ...scene.canvases.map((canvas) => canvas[side] / contentOf(canvas)[side]));
  const [across, down] = [densityAlong('width'), densityAlong('height')];
  // Sides that differ only by rounding each keep their own, so that no pixel is blended.
  const isEven = Math.abs(across - down) * Math.min(area.width, area.height) < 1;
  const x = Math.min(most, isEven ? across : Math.min(across, down));
  const y = Math.min(most, isEven ? down : x);
  const [width, height] = [area.width * x, area.height * y].map((side) =>
    Math.max(1, Math.round(side)),
  ) as [number, number];

  const painting = paintingOn(plain?.backdrop ?? [], width, height);
  const source = plain ? shownOn(plain.canvas) : await load(pageAsSvg(frame));
  const place = plain ? contentOf(plain.canvas) : frame;
  const isPixelArt = plain && /pixelated|crisp/.test(getComputedStyle(plain.canvas).imageRendering);
  painting.imageSmoothingEnabled = !isPixelArt || source.width > width;
  if (source.width > width) painting.imageSmoothingQuality = 'high';
  if (source.width * source.height > 0) {
    painting.drawImage(
      source,
      (Math.round(place.left) - area.left) * x,
      (Math.round(place.top) - area.top) * y,
      Math.round(Math.round(place.width) * x),
      Math.round(Math.round(place.height) * y),
    );
  }
  return painting;
}

function load(svg: string): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const image = document.createElement('img');
    image.onload = () => resolve(image);
    image.onerror = () => reject(new Error('The page could not be painted.'));
    // Every other way to give an address has the program's clock wait for it.
    image.setAttributeNS(null, 'src', `data:image/svg+xml,${encodeURIComponent(svg)}`);
  });
}
