import en from './en/offline';
import ja from './ja/offline';
import ko from './ko/offline';
import { localise } from './language';

export const offlineText = localise({ en, ja, ko });
