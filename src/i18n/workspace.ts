import en from './en/workspace';
import ja from './ja/workspace';
import ko from './ko/workspace';
import { localise } from './language';

export const workspaceText = localise({ en, ja, ko });
