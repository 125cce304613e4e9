import { parse } from 'valibot';
import type { Point } from '../../core/drawing';
import {
  type LinePicture,
  type LogRequest,
  lineLogSchema,
  pictureSchema,
  shapeSchema,
} from '../../core/line-log';
import { Latest } from '../../runtime/abort';
import { catchUp } from '../../runtime/replay/catch-up';
import { type InstrumentedRun, openInstrumented, type PlayedRun } from './instrumented-run';
import { LoggedFrame } from './logged-frame';

/** Logs frames in a hidden run, which goes on from the last one if it can, and stays to paint. */
export class FrameLogger {
  private readonly lifetime = new Latest();
  /** The run that is waiting at the end of a frame. */
  private resting?: InstrumentedRun & { played: PlayedRun; frame: number; canGoOn: boolean };

  /** `onProgress` is given the share of a replay that is done. */
  async log(
    played: PlayedRun,
    request: LogRequest,
    signal: AbortSignal,
    onProgress: (share: number) => void,
  ): Promise<LoggedFrame> {
    const { resting } = this;
    this.resting = undefined;
    const goesOn =
      resting?.canGoOn &&
      resting.played.options === played.options &&
      resting.frame < request.frame &&
      !resting.sandbox.gone.aborted;
    const run = goesOn ? resting : await openInstrumented(played, 'names', this.lifetime.begin());
    signal.throwIfAborted();
    await run.sandbox.call('logFrame', request);
    if (!goesOn) await run.start();
    for await (const frame of catchUp(run.sandbox, request.frame, signal)) {
      onProgress(frame / request.frame);
    }
    const log = parse(lineLogSchema, await run.sandbox.call('lineLog'));
    signal.throwIfAborted();
    this.resting = { ...run, played, frame: request.frame, canGoOn: log.ending === 'well' };

    // Which thing is meant is known only once the frame is over.
    const { subjectWasAt } = log;
    if (subjectWasAt !== undefined && request.subjectWasAt === undefined) {
      return this.log(played, { ...request, subjectWasAt }, signal, onProgress);
    }
    if (log.hasSubject && log.steps.length === 0) {
      return this.log(played, { ...request, subject: undefined }, signal, onProgress);
    }
    return new LoggedFrame(log, run.sites, request);
  }

  async pictureAt(count: number): Promise<LinePicture> {
    return parse(pictureSchema, await this.resting?.sandbox.call('pictureAt', count));
  }

  async shapeAt(share: Point, count: number): Promise<number | undefined> {
    return parse(shapeSchema, await this.resting?.sandbox.call('shapeAt', share, count));
  }

  close(): void {
    this.lifetime.cancel();
    this.resting = undefined;
  }
}
