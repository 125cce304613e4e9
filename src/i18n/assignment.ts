import en from './en/assignment';
import ja from './ja/assignment';
import ko from './ko/assignment';
import { localise } from './language';

export const assignmentText = localise({ en, ja, ko });
