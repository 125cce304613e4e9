import { counting } from '../core/counting';
import { FUEL, HOOKS, type Hooks } from '../core/program';
import type { Faults } from './faults';
import type { Guard } from './guard';
import type { Names } from './names';
import { runScript } from './scripts';

/** Makes the globals that instrumented code calls. */
export function installHooks(guard: Guard, faults: Faults, names: Names): void {
  const hooks: Hooks = {
    ...counting,
    refuel: (site, turns) => guard.refuel(site, turns),
    rethrow: () => guard.rethrow(),
    thrown: (site, value) => {
      faults.noteThrown(site, value);
      return value;
    },
    expose: (file, accessors) => names.expose(file, accessors),
  };
  Object.defineProperty(window, HOOKS, { value: Object.freeze(hooks) });
  runScript(`let ${FUEL} = 0;`);
}
