import type { Node } from 'mdast';

/** A mistake in a lesson. Its message says how to mend it. */
export class LessonError extends Error {
  readonly line: number;
  /** Filled in by whoever knows which file was being read. */
  path?: string;

  constructor(at: Node | number, message: string) {
    super(message);
    this.line = typeof at === 'number' ? at : lineOf(at);
  }

  override toString(): string {
    return this.message;
  }
}

export function lineOf(node: Node): number {
  return node.position?.start.line ?? 1;
}

/** Runs `read`, and puts `path:line` before the mistake that it throws. */
export function inFile<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof LessonError && !error.path) {
      error.path = path;
      error.message = `${path}:${error.line}: ${error.message}`;
    }
    throw error;
  }
}
