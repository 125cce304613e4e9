import en from './en/class-tools';
import { localise } from './language';

export const classToolsText = localise({ en });
