import en from './en/solution';
import ja from './ja/solution';
import ko from './ko/solution';
import { localise } from './language';

export const solutionText = localise({ en, ja, ko });
