import en from './en/assignment';
import { localise } from './language';

export const assignmentText = localise({ en });
