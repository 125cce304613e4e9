import { type Parsed, parseJavaScript } from './analyse';

/** For when a mistake in the code is reported elsewhere. */
export function tryParseJavaScript(code: string): Parsed | undefined {
  try {
    return parseJavaScript(code);
  } catch {
    return undefined;
  }
}
