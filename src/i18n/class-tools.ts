import en from './en/class-tools';
import ja from './ja/class-tools';
import ko from './ko/class-tools';
import { localise } from './language';

export const classToolsText = localise({ en, ja, ko });
