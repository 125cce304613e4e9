import type { Drawing, Shape } from '../../../core/drawing';
import { covers, encloses, isOpaque } from './shapes';

/** Red, green and blue from 0 to 255. */
type Rgb = number[];

const WHITE: Rgb = [255, 255, 255];
const LEAST_CONTRAST = 1.5;
/** Colours this far apart are told apart even where they are as light as each other. */
const DISTINCT_HUES = 110;

/** What a colour, as a canvas gives it, looks like over another. */
function over(below: Rgb, colour: string, opacity = 1): Rgb {
  const hex = /^#(..)(..)(..)$/.exec(colour)?.slice(1);
  const parts =
    hex?.map((pair) => Number.parseInt(pair, 16)) ?? colour.match(/[\d.]+/g)?.map(Number);
  // A gradient is taken to show on anything.
  if (!parts) return below.map((channel) => (channel + 128) % 256);
  const alpha = (parts[3] ?? 1) * opacity;
  return below.map((channel, index) => channel + ((parts[index] ?? 0) - channel) * alpha);
}

/** As WCAG defines it. */
function ratio(a: Rgb, b: Rgb): number {
  const luminance = (rgb: Rgb): number => {
    const [red = 0, green = 0, blue = 0] = rgb
      .map((channel) => channel / 255)
      .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  };
  return Math.max(luminance(a) / luminance(b), luminance(b) / luminance(a));
}

/** Each is a colour, or a shape that has one. */
export function contrast(a: string | Shape, b: string | Shape): number {
  const seen = (each: string | Shape): Rgb =>
    over(WHITE, typeof each === 'string' ? each : each.colour);
  return ratio(seen(a), seen(b));
}

export function standsOut(shape: Shape, { shapes, background }: Drawing): boolean {
  // A track has copies of the frame's shapes.
  const index = shapes.findLastIndex((other) =>
    (['kind', 'x', 'y', 'radius', 'colour'] as const).every((key) => other[key] === shape[key]),
  );
  if (shapes.slice(index + 1).some((later) => isOpaque(later) && encloses(later, shape))) {
    return false;
  }
  // An emoji has colours of its own.
  if (/\p{Emoji_Presentation}|\uFE0F/u.test(shape.text ?? '')) return true;
  const behind = shapes
    .slice(0, Math.max(0, index))
    .filter((earlier) => earlier.filled && earlier.kind !== 'text' && covers(earlier, shape))
    .reduce(
      (below, { colour, alpha }) => over(below, colour, alpha),
      background ? over(WHITE, background.replace(/,[^,]*\)$/, ')')) : WHITE,
    );
  const seen = over(behind, shape.colour, shape.alpha);
  const apart = Math.hypot(...seen.map((channel, each) => channel - (behind[each] ?? 0)));
  return ratio(seen, behind) >= LEAST_CONTRAST || apart >= DISTINCT_HUES;
}
