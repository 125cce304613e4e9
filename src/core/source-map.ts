import { decode } from '@jridgewell/sourcemap-codec';
import { fileOfScript, type Place, type Program } from './program';

/** From places in generated code to their origins. Text after a mapped point is taken as unchanged. */
export function placeMapper(mappings: string | undefined): (place: Place) => Place {
  const lines = decode(mappings ?? '');
  return (place) => {
    const segments = lines[place.line - 1] ?? [];
    const segment = segments.findLast(([column]) => column <= place.column) ?? segments[0];
    if (!segment || segment.length === 1) return place;
    const [generated, , line, column] = segment;
    return { ...place, line: line + 1, column: column + Math.max(0, place.column - generated) };
  };
}

export const originalPlace = (place: Place, mappings: string | undefined): Place =>
  placeMapper(mappings)(place);

/** From a place in a running script to the same place in the learner's text. */
export function sourcePlace(place: Place, program: Program): Place {
  const script = program.scripts.find(({ name }) => name === place.file);
  const unguarded = originalPlace(place, script?.guardMappings);
  return originalPlace({ ...unguarded, file: fileOfScript(place.file) }, script?.typeMappings);
}
