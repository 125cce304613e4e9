import en from './en/site';
import ja from './ja/site';
import ko from './ko/site';
import { localise } from './language';

export const siteText = localise({ en, ja, ko });
