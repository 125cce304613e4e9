import { existsSync, readFileSync } from 'node:fs';
import type { APIRoute, GetStaticPaths } from 'astro';
import { picturePath } from '../../node/course/surroundings';
import { siteCourse } from '../../node/site/course';

export const getStaticPaths: GetStaticPaths = () =>
  siteCourse('en')
    .lessons.map((lesson) => ({
      params: { lesson: lesson.id },
      props: { path: picturePath(lesson) },
    }))
    .filter(({ props }) => existsSync(props.path));

export const GET: APIRoute<{ path: string }> = ({ props }) =>
  new Response(new Uint8Array(readFileSync(props.path)));
