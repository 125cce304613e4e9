import { parse } from 'valibot';
import type { StartOptions } from '../../core/commands';
import { type Footage, footageSchema, type Sighting } from '../../core/look';
import type { RecordedInput } from '../../core/report';
import { canBeRetaken, type Take } from '../../core/tools';
import type { Sandbox } from '../../runtime/sandbox';
import type { Spares } from '../../runtime/spares';

/** Each retake leaves a little behind in its sandbox. */
const MOST_RETAKES = 300;

export interface Errand extends Pick<Take, 'from' | 'to' | 'picture'> {
  options: StartOptions;
  /** The frame that the visible program is at. Input after it may yet change. */
  now: number;
}

export type Findings = Pick<Footage, 'sightings' | 'picture'>;

interface Outing extends Findings {
  errand: Errand;
  isReusable: boolean;
}

/** Plays a program out of sight, one errand at a time. It goes on from the last one if it can. */
export class Scout {
  private sandbox?: Sandbox;
  private retakes = 0;
  private last?: Outing;

  constructor(
    private readonly spares: Spares,
    private readonly source: 'things' | 'shapes',
  ) {}

  /** Rejects with `SandboxClosed` if the scout is dismissed meanwhile. */
  async send(errand: Errand): Promise<Findings> {
    const { last, sandbox } = this;
    const inputs = last && !sandbox?.closed && inputsSince(last.errand, errand);
    this.last = undefined;
    this.last =
      last && sandbox && inputs
        ? await goOn(sandbox, last, errand, inputs)
        : await this.setOut(errand, last?.isReusable ?? false);
    const sightings = this.last.sightings.filter(({ frame }) => frame <= errand.to);
    return { sightings, picture: this.last.picture };
  }

  dismiss(): void {
    this.sandbox?.dispose();
    this.sandbox = this.last = undefined;
  }

  private async setOut(errand: Errand, isReusable: boolean, mayRetake = true): Promise<Outing> {
    const { options, from, to, picture } = errand;
    const isRetake = mayRetake && this.source === 'things' && canBeRetaken(options.program);
    let { sandbox } = this;
    if (!sandbox || sandbox.closed || !isRetake || !isReusable || ++this.retakes > MOST_RETAKES) {
      sandbox?.dispose();
      sandbox = await this.spares.take(options.program.usesP5);
      this.sandbox = sandbox;
      this.retakes = 0;
    }
    const start = { ...options, source: this.source, mayRetake };
    const footage = await take(sandbox, { start, from, to, picture });
    if (!isRetake) this.spares.renew(options.program.usesP5);
    // The fault may have come from running inside a function.
    if (isRetake && footage.ending === 'threw') return this.setOut(errand, false, false);
    return { ...footage, errand };
  }
}

async function take(sandbox: Sandbox, wanted: Take): Promise<Footage> {
  return parse(footageSchema, await sandbox.call('take', wanted));
}

async function goOn(
  sandbox: Sandbox,
  last: Outing,
  errand: Errand,
  inputs: RecordedInput[],
): Promise<Outing> {
  const { from, to } = errand;
  const { sightings, isReusable } = await take(sandbox, { inputs, from, to });
  const isWanted = ({ frame }: Sighting): boolean => frame >= from;
  return {
    errand: { ...errand, to: Math.max(to, last.errand.to) },
    sightings: [...last.sightings.filter(isWanted), ...sightings],
    isReusable,
  };
}

/** The input that a scout lacks to go on from one errand to the next, or false if it cannot. */
function inputsSince(last: Errand, next: Errand): RecordedInput[] | false {
  const [before, after] = [last.options, next.options];
  const isSameRun = before.program === after.program && before.seed === after.seed;
  if (!isSameRun || next.picture || next.from < last.from) return false;
  const [known = [], inputs = []] = [before.inputs, after.inputs];
  if (known.at(-1) !== inputs[known.length - 1]) return false;
  const hasLookedAhead = last.to > last.now;
  return hasLookedAhead && inputs.length > known.length ? false : inputs.slice(known.length);
}
