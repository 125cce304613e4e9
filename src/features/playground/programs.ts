export { keepSources } from '../../workspace/saved-work/programs';
