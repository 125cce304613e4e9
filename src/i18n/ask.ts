import en from './en/ask';
import ja from './ja/ask';
import ko from './ko/ask';
import { localise } from './language';

export const askText = localise({ en, ja, ko });
