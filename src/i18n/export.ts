import en from './en/export';
import ja from './ja/export';
import ko from './ko/export';
import { localise } from './language';

export const exportText = localise({ en, ja, ko });
