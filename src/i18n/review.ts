import en from './en/review';
import ja from './ja/review';
import ko from './ko/review';
import { localise } from './language';

export const reviewText = localise({ en, ja, ko });
