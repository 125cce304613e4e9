import { encode } from 'uqr';

/** What the largest QR code holds at the lowest level of error correction. */
const MOST_BYTES = 2953;
/** The quiet margin that readers need. */
const BORDER = 4;

export interface QrCode {
  size: number;
  /** The dark squares as an SVG path, one unit each. */
  path: string;
}

export function qrCode(link: string): QrCode | undefined {
  if (new TextEncoder().encode(link).length > MOST_BYTES) return undefined;
  // A projected code is never torn, and fewer squares read from farther away.
  const { size, data } = encode(link, { ecc: 'L', boostEcc: true, border: BORDER });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return { size, path: squares.join('') };
}
