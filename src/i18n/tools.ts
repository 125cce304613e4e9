import en from './en/tools';
import { localise } from './language';

export const toolsText = localise({ en });
