import en from './en/tools';
import ja from './ja/tools';
import ko from './ko/tools';
import { localise } from './language';

export const toolsText = localise({ en, ja, ko });
