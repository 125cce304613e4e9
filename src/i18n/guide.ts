import en from './en/guide';
import ja from './ja/guide';
import ko from './ko/guide';
import { localise } from './language';

export const guideText = localise({ en, ja, ko });
