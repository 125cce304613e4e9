import en from './en/explain';
import ja from './ja/explain';
import ko from './ko/explain';
import { localise } from './language';

export type ExplainText = typeof en;

export const explainText = localise({ en, ja, ko });
