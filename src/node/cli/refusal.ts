/** Why a command cannot go on, in words for whoever typed it. It is shown without a stack. */
export class Refusal extends Error {
  readonly exitCode: number = 1;
}

/** The command line itself is wrong. */
export class UsageError extends Refusal {
  override readonly exitCode = 2;
}
