import en from './en/own-course';
import ja from './ja/own-course';
import ko from './ko/own-course';
import { localise } from './language';

export const ownCourseText = localise({ en, ja, ko });
