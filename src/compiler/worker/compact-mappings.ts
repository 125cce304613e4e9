import { decode, encode } from '@jridgewell/sourcemap-codec';

/** Leaves out each of esbuild's points that `originalPlace` can work out from the one before. */
export function compactMappings(code: string, mappings: string): string {
  const texts = code.split('\n');
  const lines = decode(mappings).map((segments, row) => {
    // esbuild puts some points on the space before their token.
    for (const segment of segments) while (texts[row]?.[segment[0]] === ' ') segment[0]++;
    const points = segments.filter(([column], index) => column !== segments[index + 1]?.[0]);
    return points.filter(([generated, , line, column = 0], index) => {
      const [generatedBefore = 0, , lineBefore, columnBefore = 0] = points[index - 1] ?? [];
      return line !== lineBefore || column - generated !== columnBefore - generatedBefore;
    });
  });
  return encode(lines);
}
