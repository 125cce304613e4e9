// Checks run here, in a realm that no learner's code can reach.
import { Remote, serve } from '../../../core/rpc';
import type { Subject, Verdict } from '../../../core/verdict';
import { judge } from './judge';

export interface SandboxLender {
  open(): Promise<MessagePort>;
}

const page = new Remote<SandboxLender>(self);

const commands = {
  async judge(check: string, subject: Subject): Promise<Verdict> {
    const ports: MessagePort[] = [];
    const verdict = await judge(check, subject, async () => {
      const port = await page.call('open');
      ports.push(port);
      return port;
    });
    // An open port is never collected, and nor is anything that its listener can reach.
    for (const port of ports) port.close();
    return verdict;
  },
};

export type JudgeCommands = typeof commands;

serve(self, commands);
