import en from './en/playground';
import { localise } from './language';

export const playgroundText = localise({ en });
