import type { Point } from '../../core/drawing';
import type { Selection } from '../../core/look';
import { RULES, type Rule } from '../../core/rules';
import { isObject } from '../names';
import type { Run } from '../run';
import { pointOf, positionOf, velocityOf } from './entities';
import { NO_PAINT, setLayer } from './layer';
import { difference } from './motion';
import { snapshot, snapshotProgram } from './snapshot';

const MOST_NEIGHBOURS = 500;

type Value = Record<string, unknown>;
type Declaration = (entity: Value, names: Value) => unknown;
type Declared = Pick<Selection, 'sight' | 'neighbours' | 'forces'>;

/** What a lesson's `js inspect` fence says about an entity. */
export class Declarations {
  private sight?: Declaration;
  private neighbours?: Declaration;
  private readonly forces: [Rule, Declaration][] = [];

  constructor(code: string) {
    const api = {
      sight: (declaration: Declaration): void => {
        this.sight = declaration;
      },
      neighbours: (declaration: Declaration): void => {
        this.neighbours = declaration;
      },
      force: (rule: Rule, declaration: Declaration): void => {
        if (RULES.includes(rule)) this.forces.push([rule, declaration]);
      },
    };
    attempt(() => new Function(...Object.keys(api), code)(...Object.values(api)));
  }

  /** Calls the program's own rules, and then leaves it as it was. */
  about(entity: Value, run: Run): Declared | undefined {
    const putBack = run.halted ? undefined : attempt(() => snapshotProgram(run.names));
    if (!putBack) return undefined;
    const restoreEffects = suppressEffects(run.page.context);
    try {
      const ask = (declaration?: Declaration): unknown =>
        attempt(() => declaration?.(entity, run.names.values));
      const [sight, neighbours] = [ask(this.sight), ask(this.neighbours)];
      return {
        sight: Number.isFinite(sight) ? Number(sight) : undefined,
        neighbours: Array.isArray(neighbours) ? positionsOf(neighbours, entity) : undefined,
        forces: this.forces.flatMap(([rule, declaration]) => {
          const vector = attempt(() => forceOf(declaration, entity, run.names.values));
          return vector ? [{ rule, vector }] : [];
        }),
      };
    } finally {
      restoreEffects();
      putBack();
    }
  }
}

function positionsOf(others: unknown[], entity: Value): Point[] {
  return others
    .slice(0, MOST_NEIGHBOURS)
    .flatMap((other) => (other !== entity && isObject(other) && positionOf(other)) || []);
}

function forceOf(declaration: Declaration, entity: Value, names: Value): Point | undefined {
  // Each rule is shown as if it came first, so none may see what another did to the entity.
  const putBack = snapshot([entity], 2);
  const before = velocityOf(entity);
  try {
    const result = declaration(entity, names);
    return result === undefined ? difference(velocityOf(entity), before) : pointOf(result);
  } finally {
    putBack?.();
  }
}

/** Half-written rules throw, and that is for the program's own frames to report. */
function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** Keeps a program from drawing, printing, setting timers or using up its random numbers. */
function suppressEffects(ctx: CanvasRenderingContext2D | undefined): () => void {
  const layer = ctx && Object.getPrototypeOf(ctx);
  const middle = (): number => 0.5;
  const suppressed: [object, string[]][] = [
    [Math, ['random']],
    [console, Object.keys(console)],
    [window, ['alert', 'setTimeout', 'setInterval', 'requestAnimationFrame']],
  ];
  const originals = suppressed.flatMap(([owner, names]) =>
    names
      .filter((name) => typeof Reflect.get(owner, name) === 'function')
      .map((name) => ({ owner, name, original: Reflect.get(owner, name) })),
  );
  for (const { owner, name } of originals) Reflect.set(owner, name, middle);
  setLayer(ctx, NO_PAINT);
  ctx?.save();
  return () => {
    ctx?.restore();
    setLayer(ctx, layer);
    for (const { owner, name, original } of originals) Reflect.set(owner, name, original);
  };
}
