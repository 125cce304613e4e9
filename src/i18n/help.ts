import en from './en/help';
import { localise } from './language';

export const helpText = localise({ en });
