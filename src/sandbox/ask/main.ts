// Answers questions: a further script for a sandbox, which adds its commands to the runtime's.
import type { AskCommands, Moment, Query, Reply } from '../../core/ask';
import { HOOKS, type Hooks } from '../../core/program';
import { ConsoleCapture } from '../console';
import { installTable } from '../console-table';
import { describeAll, describeValue } from '../describe';
import type { Names } from '../names';
import type { ToolHost } from '../tool-host';
import { setLayer } from '../tools/layer';
import { unpaintedLayer } from '../tools/unpainted';
import { NothingThere, QueryReader } from './query-reader';
import { NotJustReading } from './safe-access';

declare const host: ToolHost;

/** Whether a guard, a `prompt` or a reload has stopped the program. */
function isCutShort(): boolean {
  try {
    (Reflect.get(window, HOOKS) as Hooks).rethrow();
    return false;
  } catch {
    return true;
  }
}

function momentNow(): Moment {
  const { frame, halted } = host.current().run;
  const stop = isCutShort() ? 'cut' : 'error';
  return { frame, tick: host.clock.tick, stop: halted ? stop : undefined };
}

const threw = (error: unknown): Reply => ({
  kind: 'threw',
  message: describeAll([error instanceof Error ? error.message : error]),
});

function readReply(query: Query, names: Names): Reply | undefined {
  try {
    return { kind: 'value', text: describeValue(new QueryReader(names).read(query)), lines: [] };
  } catch (error) {
    if (error instanceof NotJustReading) return undefined;
    if (!(error instanceof NothingThere)) return threw(error);
    return { kind: 'nothingThere', name: error.source, value: error.value };
  }
}

/** Every file's top-level names. Those of a module are in no scope that other code can reach. */
function scopeOf(names: Names): object {
  const scope = Object.create(null);
  for (const { name } of names.all()) {
    Object.defineProperty(scope, name, {
      configurable: true,
      get: () => names.values[name],
      set(value: unknown) {
        if (!Reflect.set(names.values, name, value)) {
          throw new TypeError('Assignment to constant variable.');
        }
      },
    });
  }
  return scope;
}

function triedReply(code: string, names: Names): Reply {
  const printed = new ConsoleCapture();
  printed.install();
  installTable(printed);
  try {
    const evaluate = new Function('with (arguments[0]) return eval(arguments[1])');
    return {
      kind: 'value',
      text: describeValue(evaluate(scopeOf(names), code)),
      lines: printed.take(),
    };
  } catch (error) {
    return isCutShort() ? { kind: 'cut' } : threw(error);
  }
}

const commands: AskCommands = {
  read: (query) => ({
    moment: momentNow(),
    reply: query && readReply(query, host.current().run.names),
  }),
  stopPainting(question) {
    const { page, options } = host.current().run;
    const scripts = [...options.program.scripts, question];
    setLayer(page.context, unpaintedLayer({ ...options.program, scripts }));
  },
  async tryCode(code, tick) {
    const { clock } = host;
    const { run } = host.current();
    // An error, or input between two frames, comes in a tick after the last frame's.
    while (clock.tick < tick && !run.idle) await run.tick(true);
    if (clock.tick < tick) clock.skipTo(tick);
    await host.nextTask();
    return { moment: momentNow(), reply: triedReply(code, run.names) };
  },
};

Object.assign(host.commands, commands);
