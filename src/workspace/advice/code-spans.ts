/** Splits a sentence at its backticks. The parts with an odd index are code. */
export function codeSpans(sentence: string): string[] {
  return sentence.split(/`([^`]+)`/);
}
