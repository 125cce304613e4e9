import { Remote, serve } from '../../core/rpc';
import { builtIn, type Verdict } from '../../core/verdict';
import type { Sandbox } from '../sandbox';
import type { SandboxPool } from '../sandbox-pool';
import type { Subject } from './worker/judge';
import type { JudgeCommands, SandboxLender } from './worker/main';

const TIME_FOR_A_GOAL_MS = 20_000;

/** The page's end of checking: it lends sandboxes to the check worker, and keeps the time. */
export class Checker {
  private judge?: { worker: Worker; remote: Remote<JudgeCommands> };
  private readonly lent: Sandbox[] = [];
  private latest = 0;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly spares: SandboxPool,
    private readonly startWorker: () => Worker,
    private readonly timeForAGoalMs = TIME_FOR_A_GOAL_MS,
  ) {}

  /** A verdict for each check, or nothing if `cancel` or another `check` came first. */
  check(checks: string[], subject: Subject): Promise<Verdict[] | undefined> {
    this.cancel();
    const turn = this.latest;
    const result = this.queue.then(async () => {
      const verdicts: Verdict[] = [];
      for (const check of checks) {
        if (turn === this.latest) verdicts.push(await this.checkGoal(check, subject));
      }
      return turn === this.latest ? verdicts : undefined;
    });
    this.queue = result;
    return result;
  }

  cancel(): void {
    this.latest++;
    if (this.judge?.remote.busy) this.abandon();
  }

  private async checkGoal(check: string, subject: Subject): Promise<Verdict> {
    const timer = setTimeout(() => this.abandon(), this.timeForAGoalMs);
    try {
      this.judge ??= this.hireJudge();
      return await this.judge.remote.call('judge', check, subject);
    } catch {
      return builtIn('timeout');
    } finally {
      clearTimeout(timer);
      for (const sandbox of this.lent.splice(0)) sandbox.dispose();
    }
  }

  private hireJudge(): NonNullable<Checker['judge']> {
    const worker = this.startWorker();
    const remote = new Remote<JudgeCommands>(worker);
    worker.onerror = () => this.abandon();
    serve<SandboxLender>(worker, {
      open: async (withP5) => {
        const sandbox = await this.spares.take(withP5);
        if (!remote.busy) sandbox.dispose();
        this.lent.push(sandbox);
        this.spares.renew(withP5);
        sandbox.onClosed = ({ reason }) => reason !== 'disposed' && this.abandon();
        return sandbox.lend();
      },
    });
    return { worker, remote };
  }

  private abandon(): void {
    this.judge?.worker.terminate();
    this.judge?.remote.close(new Error('The check was abandoned.'));
    this.judge = undefined;
  }
}
