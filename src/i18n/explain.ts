import en from './en/explain';
import { localise } from './language';

export type ExplainText = typeof en;

export const explainText = localise({ en });
