import en from './en/guide';
import { localise } from './language';

export const guideText = localise({ en });
