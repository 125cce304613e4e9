// Plays a program in Node with the instrumenting and the listeners of Lines.
import { instrumentProgram } from '../src/compiler/worker/lines/instrument';
import { CALL, type Detail, LINES, type Site, VALUE } from '../src/core/line-sites';
import type { Files } from '../src/core/program';
import { precompile } from '../src/node/course/precompile';
import { LineLogger, type LoggerOptions } from '../src/sandbox/lines/line-logger';
import { notingProxies } from '../src/sandbox/lines/peek';
import { LoggedFrame } from '../src/workspace/lines/logged-frame';
import { BlindPage } from './blind-page';
import { asOneScript, type Simulation, start } from './simulate';

export const filesOf = (text: string, name = 'main.js'): Files => [{ name, text }];

export interface Prepared {
  sites: Site[];
  /** Plays the set-up with `hooks` listening. `onDraw` hears of each call on the context. */
  start(
    hooks?: object,
    seed?: number,
    onDraw?: (method: string, args: unknown[]) => void,
  ): Simulation & { logs: string[]; listenWith(hooks?: object): void };
}

/** With no `detail`, the program is left as the compiler made it. */
export async function prepare(files: Files, detail?: Detail): Promise<Prepared> {
  const compilation = await precompile(files);
  if ('problems' in compilation) throw new Error(JSON.stringify(compilation.problems));
  const { program, sites } = detail
    ? instrumentProgram(compilation.program, files, detail)
    : { ...compilation, sites: [] };
  const declared = `let ${LINES}, ${CALL}, ${VALUE}; connect((hooks) => { ${LINES} = hooks; });`;
  const code = declared + (await asOneScript(program));
  return {
    sites,
    start(hooks, seed, onDraw) {
      const page = new BlindPage();
      const { querySelector } = page.globals.document as {
        querySelector(): { getContext(): Record<string, unknown> };
      };
      const context = querySelector().getContext();
      for (const [method, real] of Object.entries(context)) {
        if (typeof real !== 'function') continue;
        context[method] = (...args: unknown[]): unknown => {
          onDraw?.(method, args);
          return real(...args);
        };
      }
      let listenWith = (_?: object): void => undefined;
      page.globals.alert = (message: string): number => page.logs.push(message);
      page.globals.Proxy = notingProxies(Proxy);
      page.globals.connect = (given: typeof listenWith): void => {
        listenWith = given;
        given(hooks);
      };
      return { ...start(code, seed, page), logs: page.logs, listenWith };
    },
  };
}

export const newLogger = (sites: Site[], options: Partial<LoggerOptions> = {}): LineLogger =>
  new LineLogger(sites, { from: 0, isOutOfTime: () => false, ...options });

export function frameOf(logger: LineLogger, sites: Site[], from = 0, threw = false): LoggedFrame {
  const rest = { shapes: new Float64Array(), ending: 'well', hasSubject: false } as const;
  return new LoggedFrame({ ...logger.finish(threw), ...rest }, sites, { frame: 0, from });
}
