import en from './en/share';
import ja from './ja/share';
import ko from './ko/share';
import { localise } from './language';

export const shareText = localise({ en, ja, ko });
