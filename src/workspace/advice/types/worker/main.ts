import { serve } from '../../../../core/rpc';
import { TypeService } from './service';

export type TypeCommands = Pick<TypeService, 'problems' | 'describe' | 'members'> & {
  load(librariesAddress: string): Promise<void>;
};

let service = new TypeService({});

serve<TypeCommands>(self, {
  async load(librariesAddress) {
    service = new TypeService(await (await fetch(librariesAddress)).json());
  },
  problems: (...args) => service.problems(...args),
  describe: (...args) => service.describe(...args),
  members: (...args) => service.members(...args),
});
