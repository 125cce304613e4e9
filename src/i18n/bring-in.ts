import en from './en/bring-in';
import ja from './ja/bring-in';
import ko from './ko/bring-in';
import { localise } from './language';

export const bringInText = localise({ en, ja, ko });
