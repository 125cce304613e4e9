import en from './en/workspace';
import { localise } from './language';

export const workspaceText = localise({ en });
