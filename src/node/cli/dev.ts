import { statSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { lessonGroups } from '../course/folders';
import { type Options, readPort } from './arguments';
import { BuildDir } from './build-dir';
import { findLessons, mistakesIn, readCourse, shorten } from './lessons';
import { freePort, LOOPBACK } from './listen';

/** Not `serve`'s, where a service worker may be waiting with pages of its own. */
const USUAL_PORT = 4322;
const LOOKING_PAUSE_MS = 500;

/** `fledge dev` */
export async function dev(_: string[], options: Options): Promise<void> {
  const lessons = findLessons(options.lessons);
  readCourse(lessons);
  const port = await freePort({
    host: LOOPBACK,
    port: readPort(options.port),
    usualPort: USUAL_PORT,
  });
  console.error('Starting the preview…');
  const running = new BuildDir(lessons).run(['dev', '--host', LOOPBACK, '--port', `${port}`]);
  await Promise.race([running, announce(port).then(() => reportMistakes(lessons))]);
}

/** Does not keep the process alive once Astro has stopped. */
const wait = (): Promise<void> => pause(LOOKING_PAUSE_MS, undefined, { ref: false });

async function announce(port: number): Promise<void> {
  while (
    !(await fetch(`http://${LOOPBACK}:${port}/`)
      .then((page) => page.text())
      .catch(() => ''))
  ) {
    await wait();
  }
  console.log(`The preview is at http://localhost:${port}/\nPress Ctrl+C to stop.`);
}

/** Prints the mistakes after each save. The page shows them too. */
async function reportMistakes(lessons: string): Promise<never> {
  let [seen, said] = ['', ''];
  for (;;) {
    try {
      const paths = lessonGroups(lessons).flatMap((group) => group.paths);
      const now = paths.map((path) => path + statSync(path).mtimeMs).join();
      const found = now === seen ? said : (await mistakesIn(readCourse(lessons))).join('\n');
      if (found !== said) console.error(shorten(found) || 'No mistakes now.');
      [seen, said] = [now, found];
    } catch {
      // An editor that saves by renaming leaves the file missing for a moment.
    }
    await wait();
  }
}
