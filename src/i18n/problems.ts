import en from './en/problems';
import ja from './ja/problems';
import ko from './ko/problems';
import { localise } from './language';

export const problemsText = localise({ en, ja, ko });
