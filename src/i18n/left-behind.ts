import en from './en/left-behind';
import ja from './ja/left-behind';
import ko from './ko/left-behind';
import { localise } from './language';

export const leftBehindText = localise({ en, ja, ko });
