/** Every program in a review has the same random numbers, so that their pictures compare. */
export const REVIEW_SEED = 1;
