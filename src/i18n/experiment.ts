import en from './en/experiment';
import ja from './ja/experiment';
import ko from './ko/experiment';
import { localise } from './language';

export const experimentText = localise({ en, ja, ko });
