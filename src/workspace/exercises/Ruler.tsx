import type { JSX } from 'preact';

const multiples = (step: number, below: number): number[] =>
  Array.from({ length: Math.ceil(below / step) - 1 }, (_, index) => (index + 1) * step);

/** A canvas's grid and scales, for inside an SVG of the canvas's size. */
export function Ruler({ width, height }: { width: number; height: number }): JSX.Element {
  const [xs, ys] = [multiples(50, width), multiples(50, height)];
  const lines = [...xs.map((x) => `M${x} 0V${height}`), ...ys.map((y) => `M0 ${y}H${width}`)];
  const fontSize = width / 36;
  const isNumbered = (place: number): boolean => width <= 400 || place % 100 === 0;
  return (
    <g class="ruler" font-size={fontSize}>
      <path d={lines.join('')} />
      {xs.filter(isNumbered).map((x) => (
        <text key={x} x={x} y={fontSize * 1.1} text-anchor="middle">
          {x}
        </text>
      ))}
      {ys.filter(isNumbered).map((y) => (
        <text key={y} x={2} y={y + fontSize / 3}>
          {y}
        </text>
      ))}
    </g>
  );
}
