// What Node may ask of harness-page.ts. It is apart from the page, as Node has no DOM.
import type { StartOptions } from '../core/commands';
import type { Point } from '../core/drawing';
import type { Fault } from '../core/report';
import type { Verdict } from '../core/verdict';

export type Subject = Pick<StartOptions, 'program' | 'assets'>;

export interface Screenshots {
  frames: number[];
  pointer?: Point;
  /** Whether to take a picture at each of `frames`. */
  pictures: boolean;
}

export interface Harness {
  check(checks: string[], subject: Subject): Promise<Verdict[] | undefined>;
  screenshots(
    subject: Subject,
    wanted: Screenshots,
  ): Promise<{ faults: Fault[]; pictures: string[] }>;
}
