let probe: CanvasRenderingContext2D | null | undefined;

/** As a canvas reads it: `#rrggbb`, or `rgba(…)` if it is see-through. */
function canvasColour(text: string): string | undefined {
  probe ??= document.createElement('canvas').getContext('2d');
  const [first, second] = ['#000', '#fff'].map((fallback) => {
    if (!probe) return fallback;
    probe.fillStyle = fallback;
    probe.fillStyle = text;
    return String(probe.fillStyle);
  });
  return first === second ? first : undefined;
}

export function isColour(text: string): boolean {
  return /^(#|rgba\()/.test(canvasColour(text) ?? '');
}

const toHex = (bytes: number[]): string =>
  bytes.map((byte) => Math.round(byte).toString(16).padStart(2, '0')).join('');

/** The `#rrggbb` that a colour input takes, and any hex digits of see-through to go after it. */
export function splitColour(text: string): { hex: string; alpha: string } {
  const colour = canvasColour(text) ?? '#000000';
  if (colour.startsWith('#')) return { hex: colour, alpha: '' };
  const [red = 0, green = 0, blue = 0, alpha = 1] = colour.match(/[\d.]+/g)?.map(Number) ?? [];
  return { hex: `#${toHex([red, green, blue])}`, alpha: toHex([alpha * 255]) };
}
