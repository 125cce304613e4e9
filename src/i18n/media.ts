import en from './en/media';
import ja from './ja/media';
import ko from './ko/media';
import { localise } from './language';

export const mediaText = localise({ en, ja, ko });
