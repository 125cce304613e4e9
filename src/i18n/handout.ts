import en from './en/handout';
import ja from './ja/handout';
import ko from './ko/handout';
import { inEveryLanguage } from './language';

export const handoutText = inEveryLanguage({ en, ja, ko });
