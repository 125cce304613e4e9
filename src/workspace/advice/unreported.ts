// The advice that needs no problem to have been reported. The rest is fetched later.
import { isScript, pageOf } from '../../core/file-kinds';
import type { Files } from '../../core/program';
import type { Advice } from './advice';
import { type MeasuredCanvas, oversizedCanvases } from './canvas-size';
import { lookAlikes } from './look-alikes';
import { Reading } from './reading';
import { scriptTags } from './script-tags';
import { silentMistakes } from './silent';
import { LONGEST_WATCHED } from './source';
import { type Clash, windowClashes } from './window-clashes';

/** Advice for a program of which nothing has complained. */
export function explainUnreported(files: Files, canvases: MeasuredCanvas[]): Advice[] {
  if (canvases.length === 0 && hasLongScript(files)) return [];
  return oneForEachLine(findMistakes(new Reading(files), canvases, false).all);
}

export function findMistakes(
  reading: Reading,
  canvases: MeasuredCanvas[],
  hasRun: boolean,
): { silent: Advice[]; clashes: Clash[]; all: Advice[] } {
  const silent = reading.sources.flatMap(
    (source) => lookAlikes(source, reading) ?? silentMistakes(source, reading),
  );
  const clashes = windowClashes(reading, hasRun);
  const sizes = oversizedCanvases(reading, canvases);
  return { silent, clashes, all: [...clashes.map(({ advice }) => advice), ...sizes, ...silent] };
}

export function oneForEachLine(all: Advice[]): Advice[] {
  const keys = all.map(({ id, place }) => (place ? `${place.line} ${place.file}` : id));
  return all.filter((_, index) => keys.indexOf(keys[index] ?? '') === index);
}

function hasLongScript(files: Files): boolean {
  const inline = scriptTags(pageOf(files)?.text ?? '').reduce(
    (sum, { from, to }) => sum + to - from,
    0,
  );
  return (
    inline > LONGEST_WATCHED ||
    files.some((file) => isScript(file) && file.text.length > LONGEST_WATCHED)
  );
}
