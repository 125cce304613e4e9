import { serve } from '../../../../core/rpc';
import { format } from './format';

export type TidyCommands = { format: typeof format };

serve<TidyCommands>(self, { format });
