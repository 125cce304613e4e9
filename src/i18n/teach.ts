import en from './en/teach';
import { localise } from './language';

export const teachText = localise({ en });
