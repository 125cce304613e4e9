import type { APIRoute } from 'astro';
import { type LessonPageProps, lessonRoutes } from '../../../../node/site/course';
import { lessonData } from '../../../../node/site/lesson-data';

export const getStaticPaths = lessonRoutes;

/** Each step's goals, whose checks and messages the page's first frame does not wait for. */
export const GET: APIRoute<LessonPageProps> = async ({ props, locals }) =>
  Response.json((await lessonData(props.lesson, locals.language)).steps.map(({ goals }) => goals));
