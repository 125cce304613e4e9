import en from './en/offline';
import { localise } from './language';

export const offlineText = localise({ en });
