import type { APIRoute } from 'astro';
import type { RootContent } from 'mdast';
import { toString as textOf } from 'mdast-util-to-string';
import type { Entry } from '../../../features/search/search';
import { siteText } from '../../../i18n/site';
import { languageRoutes, siteCourse } from '../../../node/site/course';
import { address, lessonAddress } from '../../../ui/address';

export const getStaticPaths = languageRoutes;

function wordsIn(nodes: RootContent[]): string {
  const blocks = nodes.flatMap((node): RootContent[] =>
    node.type === 'list' || node.type === 'table' || node.type === 'tableRow' ? node.children : [],
  );
  const paragraphs = nodes.filter(({ type }) => /^(paragraph|listItem|tableCell)$/.test(type));
  const text = paragraphs.map((node) =>
    textOf(node, { includeHtml: false, includeImageAlt: false }),
  );
  return [...text, blocks.length > 0 ? wordsIn(blocks) : ''].join(' ').replace(/\s+/g, ' ').trim();
}

export const GET: APIRoute = ({ locals: { language } }) => {
  const { lessons, glossary } = siteCourse(language);
  const entries: Entry[] = [
    ...glossary.map(({ id, title, body }) => ({
      title,
      within: siteText(language).glossary,
      href: address(`glossary/#${id}`, language),
      text: wordsIn(body),
    })),
    ...lessons.flatMap((lesson) =>
      lesson.steps.map(({ id, title, prose, afterword }) => ({
        title,
        within: lesson.title,
        href: lessonAddress(`${lesson.id}/${id}`, language),
        text: wordsIn([...prose, ...afterword]),
      })),
    ),
  ];
  return Response.json(entries);
};
