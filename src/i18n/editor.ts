import en from './en/editor';
import ja from './ja/editor';
import ko from './ko/editor';
import { localise } from './language';

export const editorText = localise({ en, ja, ko });
