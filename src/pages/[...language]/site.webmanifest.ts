import type { APIRoute } from 'astro';
import { languageRoutes, type PageProps } from '../../node/site/course';
import { courseWords } from '../../node/site/course-words';
import { address, BASE } from '../../ui/address';

export const getStaticPaths = languageRoutes;

export const GET: APIRoute<PageProps> = ({ props: { language } }) =>
  Response.json({
    id: BASE,
    name: courseWords(language).name,
    description: courseWords(language).description,
    lang: language,
    start_url: address('', language),
    scope: BASE,
    display: 'standalone',
    background_color: '#101b2d',
    theme_color: '#101b2d',
    icons: [
      { src: `${BASE}icon-192.png`, sizes: '192x192', type: 'image/png' },
      { src: `${BASE}icon-512.png`, sizes: '512x512', type: 'image/png' },
      { src: `${BASE}icon-maskable.png`, sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  });
