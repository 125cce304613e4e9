import type { Hooks } from './program';

/** Few inner loops turn this often, so the engine compiles their guard as a branch never taken. */
export const MANY_TURNS = 65_535;
/** Far beyond this, adding 1 to a number no longer changes it. */
const FARTHEST = 2 ** 31;

/** The hooks by which a counted loop learns, on entry, that it needs no guard. */
export const counting: Pick<Hooks, 'turns' | 'lengthOf'> = {
  turns(start, end) {
    if (typeof start !== 'number' || typeof end !== 'number') return MANY_TURNS;
    const turns = end > start ? end - start : start - end;
    return turns < MANY_TURNS && end < FARTHEST && end > -FARTHEST ? turns : MANY_TURNS;
  },
  lengthOf: (list) => (Array.isArray(list) ? list.length : undefined),
};
