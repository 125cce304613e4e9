import en from './en/teach';
import ja from './ja/teach';
import ko from './ko/teach';
import { localise } from './language';

export const teachText = localise({ en, ja, ko });
