import en from './en/site';
import { localise } from './language';

export const siteText = localise({ en });
