import { parse } from 'valibot';
import type { StartOptions } from '../../core/commands';
import { type TracedFrame, type TraceResult, traceResultSchema } from '../../core/look';
import type { RecordedInput } from '../../core/report';
import { canReuseSandbox, type TraceSpan } from '../../core/tools';
import type { Sandbox } from '../../runtime/sandbox';
import type { SandboxPool } from '../../runtime/sandbox-pool';

/** Each retake leaves a little behind in its sandbox. */
const MOST_REUSES = 300;

export interface TraceRequest extends Pick<TraceSpan, 'from' | 'to' | 'picture'> {
  options: StartOptions;
  /** The frame that the visible program is at. Input after it may yet change. */
  now: number;
}

export type Findings = Pick<TraceResult, 'tracedFrames' | 'picture'>;

interface LastTrace extends Findings {
  request: TraceRequest;
  isReusable: boolean;
}

/** Plays a program out of sight, one errand at a time. It goes on from the last one if it can. */
export class TraceRunner {
  private sandbox?: Sandbox;
  private reuses = 0;
  private last?: LastTrace;

  constructor(
    private readonly spares: SandboxPool,
    private readonly source: 'entities' | 'shapes',
  ) {}

  /** Rejects with `SandboxClosed` if the scout is dismissed meanwhile. */
  async send(request: TraceRequest): Promise<Findings> {
    const { last, sandbox } = this;
    const inputs = last && !sandbox?.closed && inputsSince(last.request, request);
    this.last = undefined;
    this.last =
      last && sandbox && inputs
        ? await goOn(sandbox, last, request, inputs)
        : await this.setOut(request, last?.isReusable ?? false);
    const tracedFrames = this.last.tracedFrames.filter(({ frame }) => frame <= request.to);
    return { tracedFrames, picture: this.last.picture };
  }

  dismiss(): void {
    this.sandbox?.dispose();
    this.sandbox = this.last = undefined;
  }

  private async setOut(
    request: TraceRequest,
    isReusable: boolean,
    mayReuse = true,
  ): Promise<LastTrace> {
    const { options, from, to, picture } = request;
    const isReuse = mayReuse && this.source === 'entities' && canReuseSandbox(options.program);
    let { sandbox } = this;
    if (!sandbox || sandbox.closed || !isReuse || !isReusable || ++this.reuses > MOST_REUSES) {
      sandbox?.dispose();
      sandbox = await this.spares.take(options.program.usesP5);
      this.sandbox = sandbox;
      this.reuses = 0;
    }
    const start = { ...options, source: this.source, mayReuse };
    const result = await take(sandbox, { start, from, to, picture });
    if (!isReuse) this.spares.renew(options.program.usesP5);
    // The fault may have come from running inside a function.
    if (isReuse && result.ending === 'threw') return this.setOut(request, false, false);
    return { ...result, request };
  }
}

async function take(sandbox: Sandbox, wanted: TraceSpan): Promise<TraceResult> {
  return parse(traceResultSchema, await sandbox.call('trace', wanted));
}

async function goOn(
  sandbox: Sandbox,
  last: LastTrace,
  request: TraceRequest,
  inputs: RecordedInput[],
): Promise<LastTrace> {
  const { from, to } = request;
  const { tracedFrames, isReusable } = await take(sandbox, { inputs, from, to });
  const isWanted = ({ frame }: TracedFrame): boolean => frame >= from;
  return {
    request: { ...request, to: Math.max(to, last.request.to) },
    tracedFrames: [...last.tracedFrames.filter(isWanted), ...tracedFrames],
    isReusable,
  };
}

/** The input that a scout lacks to go on from one errand to the next, or false if it cannot. */
function inputsSince(last: TraceRequest, next: TraceRequest): RecordedInput[] | false {
  const [before, after] = [last.options, next.options];
  const isSameRun = before.program === after.program && before.seed === after.seed;
  if (!isSameRun || next.picture || next.from < last.from) return false;
  const [known = [], inputs = []] = [before.inputs, after.inputs];
  if (known.at(-1) !== inputs[known.length - 1]) return false;
  const hasLookedAhead = last.to > last.now;
  return hasLookedAhead && inputs.length > known.length ? false : inputs.slice(known.length);
}
