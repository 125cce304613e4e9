import en from './en/touch';
import { localise } from './language';

export const touchText = localise({ en });
