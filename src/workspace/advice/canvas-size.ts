import type { SyntaxNode } from '@lezer/common';
import { LARGEST_SIDE } from '../../core/largest-side';
import { type Advice, advise, say, type Words } from './advice';
import { givenTo, withinQuotes } from './nodes';
import { argumentsOf, type Reading } from './reading';
import { attributeOf } from './script-tags';
import type { Source, Span } from './source';
import { numberOf } from './values';

/** Past either of these, Chromium and at least one other engine draw nothing. */
export const LONGEST_SIDE = 65_535;
export const LARGEST_SQUARE = 16_384;

export interface Size {
  width: number;
  height: number;
}

/** A canvas in a running program. `reach` is how far across or down its page it is laid out. */
export interface MeasuredCanvas extends Size {
  reach: number;
}

/** A place that sizes a canvas. A side is left out where the text does not tell it. */
interface Sizing extends Partial<Size> {
  source: Source;
  span: Span;
}

function tooLarge({ width = 1, height = 1 }: Partial<Size>): Words | undefined {
  const side = Math.floor(Math.max(width, height));
  if (side === Infinity) return undefined;
  if (width * height > LARGEST_SQUARE ** 2 && Math.min(width, height) > 1)
    return say('canvasTooLarge', { width, height }, LARGEST_SQUARE, LONGEST_SIDE);
  return side > LONGEST_SIDE ? say('canvasTooLong', side, LONGEST_SIDE) : undefined;
}

/** Canvases that the text, or else the running program, shows to be too large. */
export function oversizedCanvases(reading: Reading, measured: MeasuredCanvas[]): Advice[] {
  const sizings = reading.sources.flatMap((source) => sizingsIn(source, reading));
  const written = sizings.flatMap(({ source, span, ...size }) => {
    const words = tooLarge(size);
    return words ? [advise(source, span, words)] : [];
  });
  if (written.length > 0) return written;

  return measured.flatMap((canvas): Advice[] => {
    const longest = canvas.width >= canvas.height ? 'width' : 'height';
    const isCut = Math.min(canvas.reach, canvas[longest]) > LARGEST_SIDE;
    const words =
      tooLarge(canvas) ?? (isCut && say('canvasCutOff', canvas, LARGEST_SIDE, LONGEST_SIDE));
    if (!words) return [];
    const at =
      sizings.find((each) => each[longest] === canvas[longest]) ??
      sizings.find((each) => longest in each && each[longest] === undefined) ??
      sizings.find((each) => (each[longest] ?? 0) > LARGEST_SIDE);
    return [at ? advise(at.source, at.span, words) : { ...words, severity: 'warning', spans: [] }];
  });
}

function sizingsIn(source: Source, reading: Reading): Sizing[] {
  const number = (node?: SyntaxNode): number | undefined => {
    const isText = node?.name === 'String';
    return isText
      ? sideIn(source.read(withinQuotes(node)))
      : node && numberOf({ source, node }, reading);
  };
  const made = source.nodes('CallExpression', 'NewExpression').flatMap((call) => {
    const callee = call.getChild('Expression');
    const name = source.read(callee?.getChild('PropertyName') ?? callee);
    const isMaker = /^((create|resize|Offscreen)Canvas|createGraphics)$/.test(name);
    if (!callee || !isMaker || reading.declarations.has(name) || reading.properties.has(name))
      return [];
    const [width, height] = argumentsOf(call).slice(0, 2).map(number);
    return [{ source, span: callee, width, height }];
  });
  const tags = source.text.replace(/<!--[\s\S]*?-->/g, (comment) => ' '.repeat(comment.length));
  const marked = [...(source.isPage ? tags.matchAll(/<canvas\b[^<>]*>/gi) : [])].map(
    ({ 0: tag, index }) => ({
      source,
      span: { from: index, to: index + tag.length },
      width: sideIn(attributeOf(tag, 'width')),
      height: sideIn(attributeOf(tag, 'height')),
    }),
  );

  const sides = sidesSetIn(source, reading).map((each) => ({ ...each, size: number(each.value) }));
  const set = sides.map(({ owner, side, span, size }, index) => {
    // The two sides of one size are set one after the other.
    const other = [sides[index + 1], sides[index - 1]].find(
      (each) => each?.owner === owner && each.side !== side,
    );
    // A pair is told once, at its longer side.
    const isLonger = other && (size ?? 0) >= (other.size ?? Infinity);
    if (isLonger && size === other.size && side === 'height') return [];
    return { source, span, [side]: size, ...(isLonger && { [other.side]: other.size }) };
  });
  return [...made, ...set.flat(), ...marked];
}

const sideIn = (text = ''): number | undefined => Number.parseInt(text, 10) || undefined;

interface SideSet {
  owner: string;
  side: string;
  span: Span;
  value?: SyntaxNode;
}

/** Each `canvas.width = …` and `canvas.setAttribute('height', …)`, in order. */
function sidesSetIn(source: Source, reading: Reading): SideSet[] {
  const drawnOn = (reading.members.get('getContext') ?? []).map((use) =>
    use.source.read(use.node.parent?.firstChild),
  );
  return source.nodes('PropertyName').flatMap((property) => {
    const [name, member] = [source.read(property), property.parent];
    if (!member || !/^(width|height|setAttribute)$/.test(name)) return [];
    const owner = source.read(member.firstChild);
    if (!drawnOn.includes(owner) && !/^(ctx|context)\.canvas$/.test(owner)) return [];
    const [first, second] = member.parent ? argumentsOf(member.parent) : [];
    const [side, value] =
      name === 'setAttribute'
        ? [source.read(first && withinQuotes(first)), second]
        : [name, givenTo(property)];
    return value && /^(width|height)$/.test(side) ? [{ owner, side, span: member, value }] : [];
  });
}
