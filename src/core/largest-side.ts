/** The most pixels of a program's page that are shown, each way. */
export const LARGEST_SIDE = 4096;
