import en from './en/review';
import { localise } from './language';

export const reviewText = localise({ en });
