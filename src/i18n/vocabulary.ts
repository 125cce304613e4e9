import en from './en/vocabulary';
import { localise } from './language';

export type VocabularyText = typeof en;

export const vocabularyText = localise({ en });
