import sharp from 'sharp';
import type { CourseLesson } from '../course/load';
import { precompile } from '../course/precompile';
import { assetsOf, picturePath } from '../course/surroundings';
import { finalFiles } from '../lesson/types';
import type { Point } from '../protocol/drawing';
import type { Ground } from '../proving/ground';

export interface Shot {
  step?: string;
  starter?: boolean;
  frames: number[];
  pointer?: Point;
}

/** PNGs of a step's program at the frames asked for, on the white that the page gives it. */
export async function shoot(lesson: CourseLesson, shot: Shot, ground: Ground): Promise<Buffer[]> {
  const step = lesson.steps.findLast(({ id }) => !shot.step || id === shot.step);
  if (!step) throw new Error(`"${lesson.id}" has no step "${shot.step}".`);
  const compilation = await precompile(shot.starter ? step.starter : finalFiles(step));
  if ('problems' in compilation) throw new Error(JSON.stringify(compilation.problems));

  const subject = { ...compilation, assets: assetsOf(lesson) };
  const { faults, pictures } = await ground.film(subject, { ...shot, pictures: true });
  for (const fault of faults) console.error(JSON.stringify(fault));
  return Promise.all(
    pictures.map((url) =>
      sharp(Buffer.from(url.slice(url.indexOf(',')), 'base64'))
        .flatten({ background: 'white' })
        .toBuffer(),
    ),
  );
}

export async function saveSideBySide(pictures: Buffer[], path: string): Promise<void> {
  const join = { across: Math.min(pictures.length, 3), shim: 8, background: 'grey' };
  await (pictures.length > 1 ? sharp(pictures, { join }) : sharp(pictures[0])).toFile(path);
}

const PICTURE_FRAME = 120;

/** Writes each lesson's picture for the course map. */
export async function savePictures(lessons: CourseLesson[], ground: Ground): Promise<void> {
  for (const lesson of lessons) {
    const { step, frame = PICTURE_FRAME } = lesson.picture ?? {};
    const [picture] = await shoot(lesson, { step, frames: [frame] }, ground);
    await sharp(picture).resize(400, 400).webp({ quality: 70 }).toFile(picturePath(lesson));
    console.log(picturePath(lesson));
  }
}
