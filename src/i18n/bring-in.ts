import en from './en/bring-in';
import { localise } from './language';

export const bringInText = localise({ en });
