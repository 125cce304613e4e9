import en from './en/practice';
import ja from './ja/practice';
import ko from './ko/practice';
import { localise } from './language';

export const practiceText = localise({ en, ja, ko });
