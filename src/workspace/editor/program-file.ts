import { type EditorState, Facet } from '@codemirror/state';
import type { Files } from '../../core/program';
import { Reading } from '../advice/reading';
import { LONGEST_WATCHED, type Source } from '../advice/source';

interface ProgramFile {
  name: string;
  allFiles(): Files;
}

/** Tells an extension which file it is in, and what the others hold. */
export const programFile = Facet.define<ProgramFile, ProgramFile | undefined>({
  combine: ([first]) => first,
});

export function readProgram(state: EditorState): { reading: Reading; source: Source } | undefined {
  const file = state.facet(programFile);
  if (!file || state.doc.length > LONGEST_WATCHED) return undefined;
  const reading = new Reading(file.allFiles());
  const source = reading.source(file.name);
  return source && { reading, source };
}
