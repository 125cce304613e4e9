import {
  hunksBetween,
  isName,
  isString,
  type Line,
  type Listing,
  meaningOf,
  runsBetween,
  type Token,
} from './code-lines';

/** Where a literal is, among all the tokens of its file. */
interface Spot {
  line: Line;
  tokens: Token[];
  index: number;
}

/** How many tokens on each side of a literal are compared. */
const CONTEXT = 12;

const hasWords = ({ key }: Line): boolean => /\p{L}/u.test(key);

/** Finds the lines and literals of one version of a program in another, even in another file. */
export class Counterparts {
  private readonly lines = new Map<Line, Line>();
  private readonly taken = new Set<Line>();

  constructor(
    private readonly base: Listing,
    private readonly target: Listing,
  ) {
    for (const [name, old] of base) this.pairInPlace(old, target.get(name) ?? []);
    this.pairMoved();
  }

  of(line: Line | undefined): Line | undefined {
    return line && this.lines.get(line);
  }

  /** The target's lines that the base does not have. */
  get added(): Line[] {
    return [...this.target.values()].flat().filter((line) => !this.taken.has(line));
  }

  /**
   * A literal of a line that the target has rewritten: the one with the text of `wanted` whose
   * surroundings are most like those of `token`, unless they are more like another's.
   */
  literal(token: Token, wanted: Token = token): { line: Line; token: Token } | undefined {
    const isGone = (line: Line): boolean => !this.lines.has(line);
    const isAdded = (line: Line): boolean => !this.taken.has(line);
    const [own] = spotsIn(this.base, isGone, (each) => each === token);
    if (!own) return undefined;
    const isWanted = (each: Token): boolean => meaningOf(each) === meaningOf(wanted);
    const rivals = spotsIn(this.base, isGone, (each) => each !== token && isWanted(each));
    const found = mostLike(own, spotsIn(this.target, isAdded, isWanted));
    if (!found || mostLike(found, [own, ...rivals]) !== own) return undefined;
    // Any program has a 0 or a 2 between commas, so a number needs a name beside it.
    const shared = sharedContext(own, found);
    const isSure = shared.some(isName) || (isString(token) && shared.length > 1);
    return isSure ? { line: found.line, token: found.tokens[found.index] as Token } : undefined;
  }

  private pairInPlace(old: Line[], now: Line[]): void {
    for (const run of runsBetween(hunksBetween(old, now), old.length)) {
      // Brackets and blank lines alone are alike by chance.
      if (!run.some(([at]) => hasWords(old[at] as Line))) continue;
      for (const [at, newAt] of run) this.pair(old[at], now[newAt]);
    }
  }

  /** Pairs each line that is left over once on each side, and the equal lines round it. */
  private pairMoved(): void {
    const gone = [...this.base.values()].flat().filter((line) => !this.lines.has(line));
    const { added } = this;
    for (const line of gone.filter(hasWords)) {
      const isSame = ({ key }: Line): boolean => key === line.key;
      const [twin, ...others] = added.filter(isSame);
      if (!twin || others.length > 0 || gone.filter(isSame).length > 1) continue;
      if (!this.pair(line, twin)) continue;
      const [old = [], now = []] = [this.base.get(line.file), this.target.get(twin.file)];
      const [at, newAt] = [old.indexOf(line), now.indexOf(twin)];
      for (const way of [1, -1]) {
        for (let by = way; this.pair(old[at + by], now[newAt + by]); ) by += way;
      }
    }
  }

  private pair(line: Line | undefined, twin: Line | undefined): boolean {
    if (!line || line.key !== twin?.key || this.lines.has(line) || this.taken.has(twin))
      return false;
    this.lines.set(line, twin);
    this.taken.add(twin);
    return true;
  }
}

function spotsIn(
  listing: Listing,
  isLine: (line: Line) => boolean,
  isToken: (token: Token) => boolean,
): Spot[] {
  return [...listing.values()].flatMap((lines) => {
    const tokens = lines.flatMap((line) => line.tokens);
    return lines
      .filter(isLine)
      .flatMap((line) =>
        line.tokens
          .filter(isToken)
          .map((token) => ({ line, tokens, index: tokens.indexOf(token) })),
      );
  });
}

/** The tokens that two literals both have beside them, up to the first difference on each side. */
function sharedContext(one: Spot, other: Spot): Token[] {
  const shared: Token[] = [];
  for (const way of [1, -1]) {
    for (let by = way; Math.abs(by) <= CONTEXT; by += way) {
      const token = one.tokens[one.index + by];
      if (!token || token.text !== other.tokens[other.index + by]?.text) break;
      shared.push(token);
      // The next statement says nothing about this one.
      if (token.text === ';') break;
    }
  }
  return shared;
}

/** Nothing if two are as alike. */
function mostLike(spot: Spot, choices: Spot[]): Spot | undefined {
  const scores = choices.map((choice) => sharedContext(spot, choice).length);
  const best = Math.max(...scores);
  return scores.indexOf(best) === scores.lastIndexOf(best)
    ? choices[scores.indexOf(best)]
    : undefined;
}
