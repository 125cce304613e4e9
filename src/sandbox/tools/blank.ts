/** A small copy settles most canvases cheaply, but can miss a single dot. */
const LONGEST_SIDES = [64, 400];

export function isBlank(canvas: HTMLCanvasElement | null): boolean {
  if (!canvas?.width || !canvas.height) return false;
  return LONGEST_SIDES.every((side) => isOneColour(canvas, side));
}

/** Reads a copy, since a browser stops using the GPU for a canvas that is read again and again. */
function isOneColour(canvas: HTMLCanvasElement, longestSide: number): boolean {
  const width = Math.min(canvas.width, longestSide);
  const height = Math.min(canvas.height, longestSide);
  const copy = new OffscreenCanvas(width, height).getContext('2d');
  if (!copy) return false;
  copy.fillStyle = 'white';
  copy.fillRect(0, 0, width, height);
  copy.drawImage(canvas, 0, 0, width, height);
  const pixels = new Uint32Array(copy.getImageData(0, 0, width, height).data.buffer);
  return pixels.every((pixel) => pixel === pixels[0]);
}
