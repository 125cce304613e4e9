import en from './en/problems';
import { localise } from './language';

export const problemsText = localise({ en });
