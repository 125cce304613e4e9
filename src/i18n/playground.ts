import en from './en/playground';
import ja from './ja/playground';
import ko from './ko/playground';
import { localise } from './language';

export const playgroundText = localise({ en, ja, ko });
