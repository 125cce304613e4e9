import en from './en/menu';
import ja from './ja/menu';
import ko from './ko/menu';
import { localise } from './language';

/** The words of what the editor's menu and shortcuts do. The menu's labels are among the editor's. */
export const menuText = localise({ en, ja, ko });
