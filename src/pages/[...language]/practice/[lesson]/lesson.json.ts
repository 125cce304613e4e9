import type { APIRoute } from 'astro';
import { type LessonPageProps, practiceRoutes } from '../../../../node/site/course';
import { lessonData } from '../../../../node/site/lesson-data';

export const getStaticPaths = practiceRoutes;

export const GET: APIRoute<LessonPageProps> = async ({ props, locals }) =>
  Response.json(await lessonData(props.lesson, locals.language));
