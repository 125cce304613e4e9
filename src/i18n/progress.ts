import en from './en/progress';
import ja from './ja/progress';
import ko from './ko/progress';
import { localise } from './language';

export const progressText = localise({ en, ja, ko });
