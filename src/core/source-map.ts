import { decode } from '@jridgewell/sourcemap-codec';
import { fileOfScript, type Place, type Program } from './program';

/** From a place in generated code to its origin. Text after a mapped point is taken as unchanged. */
export function originalPlace(place: Place, mappings: string | undefined): Place {
  const segments = decode(mappings ?? '')[place.line - 1] ?? [];
  const segment = segments.findLast(([column]) => column <= place.column) ?? segments[0];
  if (!segment || segment.length === 1) return place;
  const [generatedColumn, , line, column] = segment;
  return { ...place, line: line + 1, column: column + Math.max(0, place.column - generatedColumn) };
}

/** From a place in a running script to the same place in the learner's text. */
export function sourcePlace(place: Place, program: Program): Place {
  const script = program.scripts.find(({ name }) => name === place.file);
  const unguarded = originalPlace(place, script?.guardMappings);
  return originalPlace({ ...unguarded, file: fileOfScript(place.file) }, script?.typeMappings);
}
