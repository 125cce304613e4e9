import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { stringify } from 'yaml';
import { isReadme } from '../course/folders';
import { Refusal } from './refusal';

/** `fledge new`: writes a small, whole lesson to change. A name that ends in .md is the file's. */
export function newLesson([place = '']: string[]): void {
  const path = /\.md$/i.test(place) ? place : join(place, 'README.md');
  if (existsSync(path)) throw new Refusal(`${path} is there already. Choose another name.`);

  const name = isReadme(path) ? basename(dirname(resolve(path))) : basename(path).slice(0, -3);
  const words = name.replace(/^\d+[-_. ]+(?=.)/, '').replace(/[-_]+/g, ' ');
  const title = stringify({ title: words.charAt(0).toUpperCase() + words.slice(1) });
  const template = readFileSync(join(import.meta.dirname, 'new-lesson.md'), 'utf8');
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(
    path,
    template.replace(/^title:.*\r?\n/m, () => title),
  );

  const lessons = `--lessons ${/^[\w./\\-]+$/.test(place) ? place : `"${place}"`}`;
  console.log(`Wrote ${path}. Open it in any text editor, then:
  npx fledge dev ${lessons}     shows it each time you save
  npx fledge check ${lessons}   tests it
  npx fledge build ${lessons}   makes a site of it`);
}
