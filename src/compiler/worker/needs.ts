import type { Extras, LibraryName, P5Major } from '../../core/extras';
import { isAsset, isScript } from '../../core/file-kinds';
import { mentions } from '../../core/heuristics';
import { detectP5 } from '../../core/p5-detector';
import { chosenMajor, majorIn } from '../../core/p5-version';
import type { Files, Program } from '../../core/program';
import type { Fault } from '../../core/report';
import { stockUsedBy } from '../../core/stock';
import type { CompiledFile } from './compile-file';
import { EFFECT_WORDS } from './effect-words';
import { unmetLookups } from './lookups';
import type { PageReading } from './page';

/** Parts of a browser that the runtime leaves out. A mere mention only costs a small download. */
const BEYOND_THE_RUNTIME =
  /\b(?:(?:prompt|confirm|fetch|createImg|createAudio|createVideo|load(?!Pixels)[A-Z]\w+)\s*\(|console\s*\.\s*table|XMLHttpRequest|new (?:Audio|FontFace)\b|document\.write|__reload|webkitRequestAnimationFrame|(?:inn|out)erHTML|insertAdjacentHTML|url\(|getAttribute\(.src)/;
/** What goes by time or chance, and only the extras make repeatable or notice. */
const OFF_THE_CLOCK =
  /\b(?:style\.(?:animation|transition)|(?:animation|transition)(?:-[a-z-]+)?['"]? *[:,]|keyframes|animate\(\s*[[{]|\w+\.animate\(|new Animation\(|decode\(|toBlob|convertToBlob|createImageBitmap|FileReader|DateTimeFormat|Temporal|timeOrigin|crypto\.|requestIdleCallback|AudioContext|speechSynthesis|getGamepads|(?:Resize|Intersection)Observer|hasPointerCapture|getCoalescedEvents|contentEditable|select\(\))|(?:['"]|\bon)(?:audio|video|form|details|dialog|scroll|mousewheel|DOMMouseScroll|paste|drop|drag\w*)(?:['"]| *=)/;
const SOUND =
  /\b(?:loadSound|userStartAudio|getAudioContext|midiToFreq|soundFormats|outputVolume|p5\.(?:\w*Osc\w*|\w+Synth|Sound\w+|Env\w*|FFT|Amplitude|Noise|AudioIn|Reverb|Delay|\w+Pass|Filter|Gain|Part|Phrase|Pulse))\b/;

type Page = PageReading & { name: string };

/** What must be in a sandbox before these files can run. */
export function needsOf(
  files: Files,
  compiled: CompiledFile[],
  page?: Page,
): Omit<Program, 'scripts'> {
  const declared = new Set(compiled.flatMap((file) => file.p5.topLevel));
  const p5Address = page?.p5 ?? compiled.find((file) => file.p5Import)?.p5Import;
  const hasP5 =
    detectP5(
      compiled.map((file) => file.p5),
      p5Address !== undefined,
    ) !== undefined;
  const scripts = compiled.map(({ script }) => script);
  const major = hasP5 ? (chosenMajor(files) ?? majorIn(p5Address ?? '')) : undefined;

  const needs: LibraryName[] = [];
  const warnings = [...(page?.warnings ?? []), ...versionWarnings(compiled, declared, major)];
  if (major === 2) needs.push('p5v2');
  if (major === 1 && mentions({ scripts }, SOUND)) needs.push('p5Sound');
  if (major === 2 && mentions({ scripts }, SOUND))
    warnings.push({ kind: 'p5Version', needs: 1, name: 'p5.sound', frame: 0 });

  const lookups = unmetLookups(compiled.map((file) => file.lookups));
  if (!hasP5) lookups.holders = [];
  const stockNames = stockUsedBy(files);
  const isPlain =
    files.every(isScript) &&
    !lookups.guesses &&
    [needs, warnings, stockNames, lookups.canvases, lookups.holders].every(
      ({ length }) => length === 0,
    ) &&
    ![BEYOND_THE_RUNTIME, OFF_THE_CLOCK, EFFECT_WORDS].some((words) =>
      mentions({ scripts }, words),
    );
  if (isPlain) return { usesP5: hasP5 };

  const texts = files.filter((file) => !isScript(file) && !isAsset(file));
  const extras: Extras = {
    page: page?.name,
    texts: Object.fromEntries(texts.map(({ name, text }) => [name, text])),
    lookups,
    warnings,
    needs: ['extras', ...needs],
    libraries: [],
    stockNames,
  };
  return { usesP5: major === 1, extras };
}

function versionWarnings(files: CompiledFile[], declared: Set<string>, major?: P5Major): Fault[] {
  const clue = files
    .flatMap((file) => file.p5.clues)
    .find(
      ({ needs, name }) => major && needs !== major && (name === 'preload' || !declared.has(name)),
    );
  return clue ? [{ kind: 'p5Version', frame: 0, ...clue }] : [];
}
