// A worker of its own, so that the compiler's download holds nothing of Lines.
import { serve } from '../../../core/rpc';
import { instrumentProgram } from './instrument';

const commands = { instrument: instrumentProgram };

export type InstrumenterCommands = typeof commands;

serve(self, commands);
