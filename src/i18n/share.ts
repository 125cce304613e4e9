import en from './en/share';
import { localise } from './language';

export const shareText = localise({ en });
