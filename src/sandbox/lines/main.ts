// Lines: a third script for a sandbox, sent only to a hidden run of an instrumented program.
import type { LineCommands, LineLog, LogRequest, Origin, OriginRequest } from '../../core/line-log';
import { CALL, LINES, type Site, VALUE } from '../../core/line-sites';
import { mainCanvas } from '../page';
import type { Run } from '../run';
import { runScript } from '../scripts';
import type { ToolHost } from '../tool-host';
import { NO_PAINT, setLayer } from '../tools/layer';
import { unpaintedLayer } from '../tools/unpainted';
import { LineLogger, type Subject } from './line-logger';
import { OriginFinder } from './origin-finder';
import { PaintLog } from './paint-log';
import { notingProxies } from './peek';
import { Repainter } from './repainter';
import { subjectAt } from './subject';

declare const host: ToolHost;

runScript(`let ${LINES}, ${CALL}, ${VALUE};`);
const listenWith = new Function('hooks', `${LINES} = hooks`) as (hooks?: object) => void;
window.Proxy = notingProxies(Proxy);

let sites: Site[] = [];
let paintLog: PaintLog | undefined;
let repainter: Repainter | undefined;
let wanted: LogRequest | undefined;
let logging: { logger: LineLogger; subject?: Subject } | undefined;
let following: { request: OriginRequest; finder: OriginFinder } | undefined;
let found: { origin?: Origin } | undefined;
let mustPaint = false;
let run: Run | undefined;

/** Listens to the frame that comes next if it is wanted, and paints it only if it will be seen. */
function prepare({ page, names }: Run, frame: number): void {
  const paintsFrom = wanted?.paintsFrom ?? following?.request.frame ?? 0;
  setLayer(page.context, mustPaint || frame >= paintsFrom ? undefined : NO_PAINT);
  if (following) {
    const { finder, request } = following;
    finder.beginFrame(frame);
    listenWith(frame === 0 || frame >= request.followsFrom ? finder : undefined);
  } else if (frame === wanted?.frame) {
    const { from, patienceMs, subject: path, subjectWasAt } = wanted;
    const subject = path && subjectAt(names, path, subjectWasAt);
    const deadline = host.realNow() + patienceMs;
    const isOutOfTime = (): boolean => host.realNow() > deadline;
    logging = { logger: new LineLogger(sites, { from, subject, isOutOfTime }), subject };
    paintLog?.begin(logging.logger, from);
    listenWith(logging.logger);
  }
}

host.watchers.push({
  starting(started) {
    run = started;
    mustPaint = unpaintedLayer(run.options.program) === undefined;
    prepare(run, 0);
  },
  frameEnded(ended) {
    listenWith(undefined);
    if (!ended.halted) prepare(ended, ended.frame + 1);
  },
  invalidCall() {
    if (following && following.finder.frame === following.request.frame) {
      found ??= { origin: following.finder.originOfDrawing(following.request) };
    }
  },
});

/** Where the thing that is now at the subject's path was in its list when the frame began. */
function earlierIndex({ names }: Run, { value, peers }: Subject): number | undefined {
  const now = wanted?.subject && subjectAt(names, wanted.subject)?.value;
  const index = [...peers].indexOf(now);
  return now === value || index < 0 ? undefined : index;
}

function lineLog(): LineLog {
  const { run: ended } = host.current();
  const { logger = new LineLogger(sites, { from: 0, isOutOfTime: () => false }), subject } =
    logging ?? {};
  const { halted, faults } = ended.report();
  const isStuck = logger.hasGivenUp || faults.some(({ kind }) => kind === 'endless');
  const ending = !logging ? 'notReached' : isStuck ? 'givenUp' : halted ? 'threw' : 'well';
  listenWith(undefined);
  logging = undefined;
  repainter = new Repainter(paintLog?.end(mainCanvas()) ?? []);
  return {
    ...logger.finish(ending === 'threw'),
    shapes: repainter.shapes,
    ending,
    hasSubject: subject !== undefined,
    subjectWasAt: subject && earlierIndex(ended, subject),
  };
}

const commands: LineCommands = {
  useSites(given) {
    sites = given;
  },
  logFrame(request) {
    wanted = request;
    paintLog ??= new PaintLog();
    if (run) prepare(run, run.frame + 1);
  },
  lineLog,
  pictureAt: (count) => repainter?.pictureAt(count),
  shapeAt: (point, count) => repainter?.shapeAt(point, count),
  followValues(request) {
    following = { request, finder: new OriginFinder(sites) };
  },
  origin: () => found?.origin,
};

Object.assign(host.commands, commands);
