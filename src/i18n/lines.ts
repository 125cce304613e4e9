import en from './en/lines';
import ja from './ja/lines';
import ko from './ko/lines';
import { localise } from './language';

export const linesText = localise({ en, ja, ko });
