import { EARLY_FRAME } from '../../core/line-sites';
import { linesText } from '../../i18n/lines';
import { nameOf } from '../tools/wording';
import type { Lines } from './lines';

/** What must be said about the frame that Lines shows, or about why it shows none. */
export function remarksOn(lines: Lines): string[] {
  const text = linesText();
  const [shown, logged, missed] = [lines.shown.value, lines.logged.value, lines.missedLine.value];
  if (shown === 'edited') return [lines.workspace.runsAsYouType.value ? text.edited : text.notRun];
  if (shown === 'playing' || shown === 'cannotRun') return [text[shown]];
  const isLate = (lines.frames.value?.chosen ?? 0) > EARLY_FRAME;
  const working = isLate ? text.workingLate(EARLY_FRAME) : text.working;
  if (!logged) return lines.hasFailed.value ? [] : [working];

  const { about, frame } = logged;
  const { log, request, steps } = frame;
  const last = steps.at(-1);
  const failedAt = about.failure?.place ?? (last && frame.placeOf(last));
  const stretch = [
    Math.max(1, request.from),
    Math.floor(log.until),
    Math.floor(log.total),
  ] as const;
  const isEarly = request.frame === EARLY_FRAME && about.frame > EARLY_FRAME;
  const remarks = [
    about.unrepeatable && text.unrepeatable(about.unrepeatable),
    isEarly && text.earlyFrame(EARLY_FRAME, about.frame),
    log.hasSubject && request.subject && text.keepsTo(nameOf(request.subject)),
    frame.isPartial && (log.ending === 'givenUp' ? text.partOfMore : text.part)(...stretch),
    log.ending === 'threw' && failedAt && text.threw(failedAt.line),
    log.ending === 'notReached' ? text.notReached : !last && text.noLines,
    missed !== undefined && text.missed(missed),
  ];
  return remarks.filter((remark) => typeof remark === 'string');
}
