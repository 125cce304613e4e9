import en from './en/import';
import ja from './ja/import';
import ko from './ko/import';
import { localise } from './language';

export const importText = localise({ en, ja, ko });
