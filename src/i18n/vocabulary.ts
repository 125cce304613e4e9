import en from './en/vocabulary';
import ja from './ja/vocabulary';
import ko from './ko/vocabulary';
import { localise } from './language';

export type VocabularyText = typeof en;

export const vocabularyText = localise({ en, ja, ko });
