// Fails the type check if a library or a setting brings the DOM into a realm that has none.
// @ts-expect-error
export type NoDom = typeof document;
