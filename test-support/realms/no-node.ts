// Fails the type check if a library or a setting brings Node into a realm that has none.
// @ts-expect-error
export type NoNode = typeof process;
