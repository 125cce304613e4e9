import { parse } from 'valibot';
import type { StartOptions } from '../../core/commands';
import { type TracedFrame, type TraceResult, traceResultSchema } from '../../core/look';
import type { RecordedInput } from '../../core/report';
import { canReuseSandbox, type TraceSpan } from '../../core/tools';
import type { HiddenRuns } from '../../runtime/hidden-runs';
import type { Sandbox } from '../../runtime/sandbox';

/** Each reuse leaves a little behind in its sandbox. */
const MOST_REUSES = 300;

export interface TraceRequest extends Pick<TraceSpan, 'from' | 'to' | 'picture' | 'figures'> {
  options: StartOptions;
  /** The frame that the visible program is at. Input after it may yet change. */
  now: number;
}

export type Traced = Pick<TraceResult, 'tracedFrames' | 'picture' | 'figures'>;

interface LastTrace extends Traced {
  request: TraceRequest;
  isReusable: boolean;
}

/** Plays a program out of sight, one request at a time. It goes on from the last one if it can. */
export class TraceRunner {
  private sandbox?: Sandbox;
  private lifetime = new AbortController();
  private reuses = 0;
  private last?: LastTrace;

  constructor(
    private readonly hiddenRuns: HiddenRuns,
    private readonly source: 'entities' | 'shapes',
  ) {}

  /** Throws if it is closed meanwhile. */
  async trace(request: TraceRequest): Promise<Traced> {
    const { last, sandbox } = this;
    const inputs = last && !sandbox?.gone.aborted && inputsSince(last.request, request);
    this.last = undefined;
    this.last =
      last && sandbox && inputs
        ? await goOn(sandbox, last, request, inputs)
        : await this.begin(request, last?.isReusable ?? false);
    const tracedFrames = this.last.tracedFrames.filter(({ frame }) => frame <= request.to);
    return { tracedFrames, picture: this.last.picture, figures: this.last.figures };
  }

  close(): void {
    this.lifetime.abort();
    this.lifetime = new AbortController();
    this.sandbox = this.last = undefined;
  }

  private async begin(
    request: TraceRequest,
    isReusable: boolean,
    mayReuse = true,
  ): Promise<LastTrace> {
    const { options, from, to, picture, figures } = request;
    const isReuse =
      mayReuse && this.source === 'entities' && canReuseSandbox(options.program, 'classic');
    let { sandbox } = this;
    if (
      !sandbox ||
      sandbox.gone.aborted ||
      !isReuse ||
      !isReusable ||
      ++this.reuses > MOST_REUSES
    ) {
      sandbox?.dispose();
      sandbox = await this.hiddenRuns.open(options.program, this.lifetime.signal);
      this.sandbox = sandbox;
      this.reuses = 0;
    }
    const start = { ...options, source: this.source, mayReuse };
    const result = await playSpan(sandbox, { start, from, to, picture, figures });
    // The fault may have come from running inside a function.
    if (isReuse && result.ending === 'threw') return this.begin(request, false, false);
    return { ...result, request };
  }
}

async function playSpan(sandbox: Sandbox, wanted: TraceSpan): Promise<TraceResult> {
  return parse(traceResultSchema, await sandbox.call('trace', wanted));
}

async function goOn(
  sandbox: Sandbox,
  last: LastTrace,
  request: TraceRequest,
  inputs: RecordedInput[],
): Promise<LastTrace> {
  const { from, to } = request;
  const { tracedFrames, isReusable } = await playSpan(sandbox, { inputs, from, to });
  const isWanted = ({ frame }: TracedFrame): boolean => frame >= from;
  return {
    request: { ...request, to: Math.max(to, last.request.to) },
    tracedFrames: [...last.tracedFrames.filter(isWanted), ...tracedFrames],
    isReusable,
  };
}

/** The input that a hidden run lacks to go on from one request to the next, or false if it cannot. */
function inputsSince(last: TraceRequest, next: TraceRequest): RecordedInput[] | false {
  const [before, after] = [last.options, next.options];
  const isSameRun = before.program === after.program && before.seed === after.seed;
  if (!isSameRun || next.picture || next.from < last.from) return false;
  const [known = [], inputs = []] = [before.inputs, after.inputs];
  if (known.at(-1) !== inputs[known.length - 1]) return false;
  const hasLookedAhead = last.to > last.now;
  return hasLookedAhead && inputs.length > known.length ? false : inputs.slice(known.length);
}
