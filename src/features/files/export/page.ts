import helper from 'fledge:export-helper';
import layout from 'fledge:export-layout';
import { siteLibrary } from '../../../compiler/site-libraries';
import { AssetAddresses } from '../../../core/asset-addresses';
import { escapeHtml } from '../../../core/escape-html';
import type { StandaloneData } from '../../../core/extras';
import { inlineFiles } from '../../../core/inline-files';
import { librariesIn } from '../../../core/libraries';
import { type Program, p5MajorOf } from '../../../core/program';
import { textAddresses } from '../../../core/text-addresses';
import { pageLanguage } from '../../../i18n/language';
import { siteResources } from '../../../runtime/site-resources';
import type { Sources } from '../import/read';
import { checksumOf, EXPORT_VERSION, htmlOf, jsonForScript } from './format';
import { inlineScripts, scriptElement } from './scripts';

const DEFAULT_CANVAS = '<canvas id="canvas" width="400" height="400"></canvas>';

const defaultPage = (
  title: string,
  canvas: string,
): string => `<html lang="${pageLanguage()}"><head>
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)}</title>
<style>
  body { margin: 0; font-family: system-ui, sans-serif; }
  canvas { display: block; touch-action: none; }
</style>
</head>
<body>
${canvas}
`;

/** One HTML file that runs a program with no network, and that Fledge can open again. */
export async function exportedPage(
  title: string,
  { files, assets }: Sources,
  program: Program,
): Promise<string> {
  const { page, texts = {}, lookups } = program.extras ?? {};
  const hasDefaultCanvas = !page && !p5MajorOf(program);
  const markup = page ? texts[page] : defaultPage(title, hasDefaultCanvas ? DEFAULT_CANVAS : '');
  const parsed = new DOMParser().parseFromString(markup ?? '', 'text/html');
  const data = Object.entries(texts).filter(([name]) => name !== page && !/\.css$/i.test(name));
  const urls = { ...textAddresses(Object.fromEntries(data)), ...assets };

  const ownScripts = [...parsed.querySelectorAll('script')];
  inlineFiles(parsed, page ?? '', texts, new AssetAddresses(urls, () => undefined));
  const marker = page
    ? parsed.head.insertBefore(parsed.createTextNode('\n'), parsed.head.firstChild)
    : parsed.body.appendChild(parsed.createTextNode(''));
  await inlineScripts(parsed, ownScripts, program, [...files, ...librariesIn(assets)]);

  const add = (role: string, code: string, type?: string): void => {
    const element = scriptElement(parsed, code, type);
    element.dataset.fledge = role;
    marker.before(element, '\n');
  };
  const makesCanvas = files.some(({ text }) => /createElement\(.canvas/i.test(text));
  if (Object.keys(urls).length > 0 || lookups || (hasDefaultCanvas && makesCanvas)) {
    const standalone: StandaloneData = {
      urls,
      hasDefaultCanvas,
      lookups: lookups ?? { canvases: [], holders: [], guesses: false },
    };
    add('data', jsonForScript(standalone), 'application/json');
    add('helper', helper);
  }
  const hasOwnLayout = page || Object.keys(texts).some((name) => /\.css$/i.test(name));
  if (!hasOwnLayout) add('layout', layout);
  const major = p5MajorOf(program);
  if (major === 1) add('p5@1', await siteResources.p5());
  if (major === 2) {
    // As it loads, p5 2 looks on the internet for translations of its messages.
    add('offline', 'window.fetch = Object.assign(() => Promise.reject(), { real: fetch });');
    add('p5@2', await siteLibrary('p5v2'));
    add('online', 'window.fetch = fetch.real;');
  }
  if (program.extras?.needs.includes('p5Sound')) add('sound', await siteLibrary('p5Sound'));

  // A browser looks for this only at the very start of a file.
  for (const meta of parsed.querySelectorAll('meta[charset], meta[http-equiv]')) meta.remove();
  parsed.head.insertAdjacentHTML('afterbegin', '\n<meta charset="utf-8">\n');
  const html = htmlOf(parsed);
  const source = jsonForScript({ version: EXPORT_VERSION, seal: checksumOf(html), files });
  return `${html}<script type="application/json" data-fledge="source">${source}</script>\n`;
}
