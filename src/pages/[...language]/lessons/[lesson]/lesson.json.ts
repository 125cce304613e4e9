import type { APIRoute } from 'astro';
import { type LessonPageProps, lessonRoutes } from '../../../../node/site/course';
import { lessonData } from '../../../../node/site/lesson-data';

export const getStaticPaths = lessonRoutes;

export const GET: APIRoute<LessonPageProps> = async ({ props, locals }) =>
  Response.json(await lessonData(props.lesson, locals.language));
