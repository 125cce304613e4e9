import { effect } from '@preact/signals';
import { helpText } from '../i18n/help';
import { workspaceText } from '../i18n/workspace';
import { announce, prepareAnnouncements } from '../ui/announce';
import { verdictHtml } from './verdict-html';
import type { Workspace } from './workspace';

/** The console is read out once it has been quiet for this long. */
const QUIET_MS = 700;
const MOST_LINES_READ = 20;

const textOf = (html: string): string =>
  new DOMParser().parseFromString(html, 'text/html').body.textContent ?? '';

/** Tells a screen reader what a run printed and how the goals stand, each only when it is news. */
export function narrate(workspace: Workspace): void {
  prepareAnnouncements();
  narrateGoals(workspace);
  narrateConsole(workspace);
}

/** Check is always answered. The check after each edit is only heard of if the score changes. */
function narrateGoals({ goals }: Workspace): void {
  const text = helpText();
  let lastScore = 0;
  effect(() => {
    const { verdicts, isAsked, goals: judged } = goals.result.value ?? {};
    if (!verdicts) lastScore = 0;
    else if (typeof verdicts === 'string') {
      if (isAsked) announce(text[verdicts]);
    } else {
      const score = verdicts.filter(({ passed }) => passed).length;
      if (isAsked || score !== lastScore) announce(text.summary(score, verdicts.length));
      lastScore = score;
      const failed = verdicts.findIndex(({ passed }) => !passed);
      const [verdict, goal] = [verdicts[failed], judged?.[failed]];
      if (isAsked && verdict && goal) announce(textOf(verdictHtml(verdict, goal)));
    }
  });
}

/** An edit prints everything again, so only what differs is read. Run, with its new seed, reads all. */
function narrateConsole(workspace: Workspace): void {
  const text = workspaceText();
  let heard = { seed: workspace.seed, lines: [] as string[] };
  effect(() => {
    const printed = workspace.controller.shown.console.lines.value;
    if (printed.length === 0 || printed.length > MOST_LINES_READ) return;
    const timer = setTimeout(() => {
      const { seed } = workspace;
      const lines = printed.map((line) =>
        line.level === 'omitted' ? text.omitted(line.count) : line.text,
      );
      const fresh = lines.filter((line, at) => seed !== heard.seed || line !== heard.lines[at]);
      heard = { seed, lines };
      if (fresh.length > 0) announce(fresh.join('\n'));
    }, QUIET_MS);
    return () => clearTimeout(timer);
  });
}
