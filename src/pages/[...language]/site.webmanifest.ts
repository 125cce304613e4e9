import type { APIRoute } from 'astro';
import { languageRoutes } from '../../node/site/course';
import { address, BASE } from '../../ui/address';

export const getStaticPaths = languageRoutes;

export const GET: APIRoute = ({ locals: { language, course } }) =>
  Response.json({
    id: BASE,
    name: course.name,
    description: course.description,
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
