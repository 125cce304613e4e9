import en from './en/touch';
import ja from './ja/touch';
import ko from './ko/touch';
import { localise } from './language';

export const touchText = localise({ en, ja, ko });
