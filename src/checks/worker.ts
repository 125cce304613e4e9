// Checks run here, in a realm that no learner's code can reach.
import { Remote, serve } from '../protocol/rpc';
import { judge, type Subject } from './judge';

export interface SandboxLender {
  open(withP5: boolean): Promise<MessagePort>;
}

const page = new Remote<SandboxLender>(self);

const commands = {
  judge: (check: string, subject: Subject) =>
    judge(check, subject, () => page.call('open', subject.program.usesP5)),
};

export type JudgeCommands = typeof commands;

serve(self, commands);
