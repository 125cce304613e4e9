const LONGEST_SIDE = 400;

/** Reads a copy, since a browser stops using the GPU for a canvas that is read again and again. */
export function isBlank(canvas: HTMLCanvasElement | null): boolean {
  if (!canvas?.width || !canvas.height) return false;
  const width = Math.min(canvas.width, LONGEST_SIDE);
  const height = Math.min(canvas.height, LONGEST_SIDE);
  const copy = new OffscreenCanvas(width, height).getContext('2d');
  if (!copy) return false;
  copy.fillStyle = 'white';
  copy.fillRect(0, 0, width, height);
  copy.drawImage(canvas, 0, 0, width, height);
  const pixels = new Uint32Array(copy.getImageData(0, 0, width, height).data.buffer);
  return pixels.every((pixel) => pixel === pixels[0]);
}
