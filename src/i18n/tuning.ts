import en from './en/tuning';
import { localise } from './language';

export const tuningText = localise({ en });
