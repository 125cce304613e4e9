import en from './en/tuning';
import ja from './ja/tuning';
import ko from './ko/tuning';
import { localise } from './language';

export const tuningText = localise({ en, ja, ko });
