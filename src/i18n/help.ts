import en from './en/help';
import ja from './ja/help';
import ko from './ko/help';
import { localise } from './language';

export const helpText = localise({ en, ja, ko });
