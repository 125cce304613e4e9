import { decodedMappings, TraceMap } from '@jridgewell/trace-mapping';
import { fileOfScript, type Place, type Program } from './program';

function follow(place: Place, mappings: string | undefined): { start: Place; offset: number } {
  const lines = decodedMappings(
    new TraceMap({ version: 3, sources: [''], names: [], mappings: mappings ?? '' }),
  );
  const segments = lines[place.line - 1] ?? [];
  const segment = segments.findLast(([column]) => column <= place.column) ?? segments[0];
  if (!segment || segment.length === 1) return { start: place, offset: 0 };
  const [generatedColumn, , line, column] = segment;
  const offset = Math.max(0, place.column - generatedColumn);
  return { start: { ...place, line: line + 1, column }, offset };
}

/** From a place in esbuild's output to the start of the same token in the learner's text. */
export function originalPlace(place: Place, typeMappings: string | undefined): Place {
  return follow(place, typeMappings).start;
}

/** From a place in a running script to the same place in the learner's text. */
export function sourcePlace(place: Place, program: Program): Place {
  const script = program.scripts.find(({ name }) => name === place.file);
  // Instrumenting only inserts, so the text between two mapped points is unchanged.
  const { start, offset } = follow(place, script?.guardMappings);
  const file = fileOfScript(place.file);
  return originalPlace({ ...start, file, column: start.column + offset }, script?.typeMappings);
}
