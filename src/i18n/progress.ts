import en from './en/progress';
import { localise } from './language';

export const progressText = localise({ en });
