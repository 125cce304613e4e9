import en from './en/verdicts';
import ja from './ja/verdicts';
import ko from './ko/verdicts';
import { localise } from './language';

export const verdictText = localise({ en, ja, ko });
