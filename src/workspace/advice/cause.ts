import type { Origin } from '../../core/line-log';
import { NO_SITE, type Site } from '../../core/line-sites';
import type { ProblemOf } from '../../core/problem';
import type { Files, Place } from '../../core/program';
import { causesText } from '../../i18n/causes';
import type { Advice } from './advice';
import { Source } from './source';
import { suggest } from './spelling';

const MOST_KEYS = 8;

/** Why a value was bad, and the site to mend if that is not where it was read. */
interface Account {
  why: string;
  blamed?: Site;
}

/** Advice at the line where a bad value was made, in place of the drawing call that it reached. */
export function explainCause(
  origin: Origin,
  sites: Site[],
  problem: ProblemOf<'invalidNumber'>,
  files: Files,
): Advice | undefined {
  const text = causesText();
  const site = sites[origin.site];
  const account = site && accountOf(origin, site, sites);
  if (!account) return undefined;
  const { place, text: blamedCode } = account.blamed ?? site;
  const file = files.find(({ name }) => name === place.file);
  if (!file) return undefined;

  const lineOf = ({ line, file: name }: Place): { line: number; file?: string } => ({
    line,
    file: name === place.file ? undefined : name,
  });
  const isElsewhere = (other?: Place): other is Place =>
    other !== undefined && (other.line !== place.line || other.file !== place.file);
  const { frame, value, count } = origin;
  const code = site.text || site.name || origin.detail;
  const caller = origin.kind === 'sum' ? sites[origin.caller ?? NO_SITE]?.place : undefined;
  const drawnIn = problem.frame === frame ? undefined : problem.frame;
  const sentences = [
    text.was(frame, code, value, isElsewhere(site.place) ? lineOf(site.place) : undefined),
    account.why,
    isElsewhere(caller) && text.calledFrom(lineOf(caller)),
    problem.place && text.effect(problem.method, lineOf(problem.place), drawnIn),
  ];
  const source = new Source(file);
  const from = source.offsetOf(place);
  const isVerbatim = blamedCode !== '' && source.text.startsWith(blamedCode, from);
  return {
    id: value === 'undefined' ? 'drewUndefined' : 'drewNaN',
    text: text.paragraph(sentences.filter((sentence) => typeof sentence === 'string')),
    severity: 'warning',
    place,
    spans: [isVerbatim ? { from, to: from + blamedCode.length } : source.tokenAt(from)],
    inLines: { frame, count },
  };
}

function accountOf(origin: Origin, site: Site, sites: Site[]): Account | undefined {
  const { why } = causesText();
  const { kind, detail, length = 0 } = origin;
  const other = sites[origin.other ?? NO_SITE];
  switch (kind) {
    case 'noField':
      return missingField(origin, site, sites);
    case 'noItem':
      return { why: why.noItem(detail, length) };
    case 'noArgument':
      return { why: why.noArgument(detail || (other?.name ?? ''), site.text), blamed: other };
    case 'noReturn':
      return { why: why.noReturn(detail || (other?.text ?? '')), blamed: other };
    case 'sum':
      return { why: / [/%] 0$/.test(detail) ? why.byZero(detail) : why.sum(detail) };
    case 'unknown':
      return undefined;
    default:
      return { why: why[kind]() };
  }
}

/** A name that the rest of the program knows was left out of the object. Any other is a slip. */
function missingField(
  { detail: key, keys = [], other }: Origin,
  site: Site,
  sites: Site[],
): Account {
  const { why } = causesText();
  const maker = sites[other ?? NO_SITE];
  const isInOtherObjects = sites.some((each) => each.keys?.includes(key));
  const meant = isInOtherObjects ? undefined : suggest(key, keys)?.name;
  if (meant) return { why: why.misspelt(key, meant) };
  const isUsedElsewhere = sites.some(
    ({ name, owner, place }) =>
      name === key && owner !== undefined && place.line !== site.place.line,
  );
  if (maker && (isInOtherObjects || isUsedElsewhere))
    return { why: why.leftOut(key), blamed: maker };
  return { why: why.noField(key, keys.slice(0, MOST_KEYS)) };
}
