import type { SyntaxNode } from '@lezer/common';
import type { Place } from '../../core/program';
import { type Advice, advise, say } from './advice';
import { fateOf, isLoop } from './loop-fate';
import { around, isFunction } from './nodes';
import type { Located, Reading } from './reading';
import type { Source } from './source';

const LOOPS = ['ForStatement', 'WhileStatement', 'DoStatement'];

/** Advice for a program that was stopped at `place` for keeping the thread too long. */
export function explainLongRun(
  wasInLoop: boolean,
  place: Place,
  source: Source,
  reading: Reading,
): Advice {
  const at = source.offsetOf(place);
  const near = wasInLoop && source.parses ? source.nodesNear(place, ...LOOPS) : [];
  const [loop] = near.sort((a, b) => Math.abs(a.from - at) - Math.abs(b.from - at));
  if (!loop) {
    const words = say(wasInLoop ? 'longLoop' : 'longCalls');
    return { ...advise(source, source.tokenAt(at), words), canKeepGoing: true };
  }
  // The guard names an inner loop if no outer one turned while it watched.
  const loops = [{ source, node: loop }, ...loopsRound({ source, node: loop }, reading)].map(
    (each) => ({ ...each, fate: fateOf(each, reading) }),
  );
  const endless = loops.find(({ fate }) => fate.ends === 'never');
  const { source: home, node, fate } = endless ?? { source, node: loop, fate: undefined };
  const keyword = home.tokenAt(node.from);
  if (fate?.ends === 'never') return advise(home, keyword, fate.why);
  const words = say(loops.every((each) => each.fate.ends === 'surely') ? 'slowLoop' : 'longLoop');
  return { ...advise(home, keyword, words), canKeepGoing: true };
}

/** The loops that a node is in, going on through each function that is used in only one place. */
function loopsRound(start: Located, reading: Reading): Located[] {
  const loops: Located[] = [];
  const passed = new Set<SyntaxNode>();
  for (let at: Located | undefined = start; at; ) {
    const { source }: Located = at;
    const node = around(at.node, (outer) => isLoop(outer) || isFunction(outer));
    if (!node) break;
    if (isLoop(node)) {
      at = { source, node };
      loops.push(at);
      continue;
    }
    const name = node.name === 'FunctionDeclaration' && node.getChild('VariableDefinition');
    const declaration = name && reading.resolve(source, name);
    if (!declaration || passed.has(declaration.node)) break;
    passed.add(declaration.node);
    const [use, another] = reading.usesOf(declaration);
    at = !another && use?.node.nextSibling?.name === 'ArgList' ? use : undefined;
  }
  return loops;
}
