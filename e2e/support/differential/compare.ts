import { expect } from '@playwright/test';
import type { Driver, Gesture } from '../engines/driver';
import { PLACES } from './event-log';
import { clickAt, drag, holding, moveTo, wheelAt } from './gestures';
import { BarePage, InFledge, type Project, type Venue } from './venues';

/** Gives the program the focus, and starts its log. */
const BEGIN: Gesture[] = [moveTo({ x: 9, y: 390 }), ...clickAt({ x: 20, y: 380 }), ...holding('x')];

/** One of each thing that a game may rest on. */
export const MAIN_CASES: Gesture[] = [
  ...clickAt(PLACES.start),
  ...['a', 'Enter', 'Space', 'ArrowUp'].flatMap((key) => holding(key)),
  ...holding('Shift', clickAt(PLACES.overBehind)),
  ...holding('Control', holding('z')),
  ...clickAt(PLACES.canvas, 'right'),
  ...wheelAt(PLACES.canvas, 0, 120),
  ...clickAt(PLACES.label),
  ...clickAt(PLACES.name),
  ...holding('a'),
  ...drag(PLACES.slider, { x: 80, y: 150 }),
  ...drag(PLACES.captures, PLACES.canvas),
  ...clickAt(PLACES.cancels),
  ...holding('z'),
];

async function logOf(venue: Venue, gestures: Gesture[]): Promise<unknown[]> {
  await venue.finds('n').toBeGreaterThan(2);
  await venue.perform([...BEGIN, ...gestures]);
  return JSON.parse(await venue.read('JSON.stringify(entries)'));
}

/**
 * Gives the same gestures to a project in a bare page and to each of `inFledge` in Fledge, and
 * holds that their logs agree, live and after a rewind. Gives the log.
 */
export async function compareLogs(
  { browser, site, bareBrowser = browser }: { browser: Driver; site: string; bareBrowser?: Driver },
  gestures: Gesture[],
  project: Project,
  inFledge = [project],
): Promise<unknown[]> {
  const bare = await BarePage.with(bareBrowser, project, (page) => logOf(page, gestures));
  for (const each of inFledge) {
    const fledge = await InFledge.open(browser, site, each);
    expect(await logOf(fledge, gestures), 'live').toEqual(bare);
    await fledge.rewind();
    expect(JSON.parse(await fledge.read('JSON.stringify(entries)')), 'rewound').toEqual(bare);
  }
  return bare;
}
