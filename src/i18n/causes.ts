import en from './en/causes';
import ja from './ja/causes';
import ko from './ko/causes';
import { localise } from './language';

export const causesText = localise({ en, ja, ko });
