import { decodedMappings, TraceMap } from '@jridgewell/trace-mapping';
import type { Place, Program } from './program';

/** Follows `mappings` back one stage. Text between two mapped points is taken to be unchanged. */
export function originalPlace(place: Place, mappings: string | undefined): Place {
  if (mappings === undefined) return place;
  const lines = decodedMappings(new TraceMap({ version: 3, sources: [''], names: [], mappings }));
  const segments = lines[place.line - 1] ?? [];
  const segment = segments.findLast(([column]) => column <= place.column) ?? segments[0];
  if (!segment || segment.length === 1) return place;
  const [generatedColumn, , line, column] = segment;
  return { ...place, line: line + 1, column: column + Math.max(0, place.column - generatedColumn) };
}

/** From a place in a running script to the same place in the learner's text. */
export function sourcePlace(place: Place, program: Program): Place {
  const script = program.scripts.find(({ name }) => name === place.file);
  return originalPlace(originalPlace(place, script?.guardMappings), script?.typeMappings);
}
