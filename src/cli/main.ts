import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { loadCourse } from '../course/load';
import { LESSONS, PACKAGE_ROOT } from '../course/paths';
import { check } from './check';
import { serveSite } from './serve';
import { savePictures, saveSideBySide, shoot } from './shot';
import { withGround } from './with-ground';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    lessons: { type: 'string', default: LESSONS },
    port: { type: 'string', default: process.env.FLEDGE_PORT ?? '4321' },
    step: { type: 'string' },
    starter: { type: 'boolean' },
    frames: { type: 'string', default: '120' },
    pointer: { type: 'string' },
    out: { type: 'string', default: 'shot.png' },
  },
});
const [command, ...ids] = positionals;
const course = loadCourse(values.lessons);

if (command === 'check') process.exitCode = (await check(course, ids)) ? 0 : 1;
else if (command === 'serve') {
  await serveSite({
    folder: join(PACKAGE_ROOT, 'dist'),
    host: '127.0.0.1',
    port: Number(values.port),
  });
  console.log(`Fledge is at http://localhost:${values.port}/`);
} else if (command === 'pictures') {
  const lessons = course.lessons.filter(({ id }) => ids.length === 0 || ids.includes(id));
  await withGround((ground) => savePictures(lessons, ground));
} else if (command === 'shot') {
  const lesson = course.lessons.find(({ id }) => id === ids[0]);
  if (!lesson)
    throw new Error(`No lesson "${ids[0]}" could be read.\n${course.mistakes.join('\n')}`);
  const [x = 0, y = 0] = values.pointer?.split(',').map(Number) ?? [];
  const frames = values.frames.split(',').map(Number);
  const shot = { ...values, frames, pointer: values.pointer ? { x, y } : undefined };
  await saveSideBySide(await withGround((ground) => shoot(lesson, shot, ground)), values.out);
}
