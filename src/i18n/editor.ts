import en from './en/editor';
import { localise } from './language';

export const editorText = localise({ en });
