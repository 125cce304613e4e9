import en from './en/own-course';
import { localise } from './language';

export const ownCourseText = localise({ en });
