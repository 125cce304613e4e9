// A module of its own, so that the pages are fetched only when a link holds code.
import pages from './code-pages.json' with { type: 'json' };

export default pages as string[];
