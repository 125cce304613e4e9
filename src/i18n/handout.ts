import en from './en/handout';
import ja from './ja/handout';
import ko from './ko/handout';
import { localise } from './language';

export const handoutText = localise({ en, ja, ko });
