import { isScript } from '../../core/file-kinds';
import type { Problem } from '../../core/problem';
import type { Files } from '../../core/program';
import { type Advice, advise, replacing, say, type Words } from './advice';
import { understand } from './engine-messages';
import { explainInvalidNumber, invalidInCall } from './invalid-number';
import { lookAlikes } from './look-alikes';
import { Reading } from './reading';
import { explainThrown } from './runtime';
import { silentMistakes } from './silent';
import { LONGEST_WATCHED } from './source';
import { suggest } from './spelling';
import { explainSyntax } from './syntax';
import { explainTypeProblem, type TypeProblem } from './type-errors';

/** Everything worth saying about a program, what stopped it first, and one thing for each line. */
export function explain(
  files: Files,
  problems: Problem[],
  typeProblems: TypeProblem[] = [],
): Advice[] {
  const isRefused = problems.some(({ kind }) => kind === 'tooLarge' || kind === 'tooManyFiles');
  const isQuiet = problems.length + typeProblems.length === 0;
  if (isQuiet && files.some((file) => isScript(file) && file.text.length > LONGEST_WATCHED))
    return [];
  const reading = new Reading(isRefused ? [] : files);
  const silent = reading.sources.flatMap(
    (source) => lookAlikes(source) ?? silentMistakes(source, reading),
  );
  const reported = problems.map((problem) => {
    const advice = explainProblem(problem, reading);
    const cause = silent.find((each) => isCauseOf(problem, advice, each));
    const severity = /^(invalidNumber|network|missingAsset|p5Version)$/.test(problem.kind)
      ? 'warning'
      : 'error';
    return { ...(cause ?? advice), severity, original: originalOf(problem) } satisfies Advice;
  });
  const typed = typeProblems.flatMap((problem) => {
    const source = reading.source(problem.file);
    // There are no types for p5, so TypeScript knows none of its names.
    if (reading.p5Mode && problem.message.startsWith('Cannot find name')) return [];
    return source ? [explainTypeProblem(problem, source)] : [];
  });
  const all = [...reported, ...silent, ...typed];
  const keys = all.map(({ id, place }) => (place ? `${place.line} ${place.file}` : id));
  return all.filter((_, index) => keys.indexOf(keys[index] ?? '') === index);
}

/** Whether a mistake seen in the text is the better account of a problem. */
function isCauseOf(problem: Problem, advice: Advice, mistake: Advice): boolean {
  if (!mistake.place || mistake.place.file !== problem.place?.file) return false;
  if (problem.kind === 'syntax')
    return mistake.id === 'lookAlikes' && mistake.place.line <= problem.place.line;
  if (problem.kind !== 'error' || mistake.place.line !== problem.place.line) return false;
  return mistake.id === 'lookAlikes' || !advice.fixed;
}

function originalOf(problem: Problem): string | undefined {
  if (problem.kind === 'syntax') return problem.message;
  if (problem.kind !== 'error') return undefined;
  return problem.name ? `${problem.name}: ${problem.message}` : problem.message;
}

function explainProblem(problem: Problem, reading: Reading): Advice {
  const { place } = problem;
  const source = place && reading.source(place.file);
  const words = plainWords(problem);
  if (!place || !source) return { ...words, severity: 'error', place, spans: [] };

  const understood = problem.kind === 'error' ? understand(problem.message) : undefined;
  const thrown = understood && explainThrown(understood, place, source, reading);
  if (thrown) return thrown;
  if (problem.kind === 'syntax') return explainSyntax(problem.message, place, source, reading);
  if (problem.kind === 'invalidNumber') return explainInvalidNumber(problem, place, source);
  if (problem.kind === 'missingFile') {
    const bare = (path: string): string => path.replace(/^\.?\/|\.[jt]s$/g, '');
    const meant = suggest(
      bare(problem.path),
      reading.files.map(({ name }) => bare(name)),
    );
    const from = source.text.indexOf(
      problem.path,
      source.scan.code.indexOf('from', source.offsetOf(place)),
    );
    const span = { from, to: from + problem.path.length };
    const mended = meant?.isCertain && problem.path.replace(bare(problem.path), meant.name);
    if (from >= 0) return advise(source, span, words, mended ? replacing(span, mended) : []);
  }
  return advise(source, source.tokenAt(source.offsetOf(place)), words);
}

/** What can be said without looking at the code. */
function plainWords(problem: Problem): Words {
  switch (problem.kind) {
    case 'error':
      return understand(problem.message)?.meaning === 'recursion'
        ? say('recursion')
        : say(problem.inPromise ? 'rejected' : 'thrown', problem.message);
    case 'syntax':
      return say('thrown', problem.message);
    case 'endless':
      return say(problem.isLoop ? 'endlessLoop' : 'endlessCalls');
    case 'network':
      return say('network', problem.address);
    case 'missingAsset':
      return say('missingAsset', problem.address);
    case 'p5Version':
      return say('p5Version', problem.name, problem.needs);
    case 'invalidNumber':
      return invalidInCall(problem.method, problem);
    case 'missingFile':
      return say('missingFile', problem.path);
    case 'missingExport':
      return say('missingExport', problem.name, problem.path);
    case 'tooLarge':
      return say('tooLarge', problem.limit / 1000);
    case 'tooManyFiles':
      return say('tooManyFiles', problem.limit);
    default:
      return say(problem.kind);
  }
}
