import { HiddenRuns } from './hidden-runs';
import { siteResources } from './site-resources';

export const hiddenRuns = new HiddenRuns(siteResources);
