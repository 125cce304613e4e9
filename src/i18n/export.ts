import en from './en/export';
import { localise } from './language';

export const exportText = localise({ en });
