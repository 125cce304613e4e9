import * as z from 'zod/mini';
import { DATA_URL } from '../../../core/data-url';
import type { SourceFile } from '../../../core/program';
import { checksumOf, EXPORT_VERSION, htmlOf, SOURCE_BLOCK } from '../export/format';
import type { Sources } from './read';
import { Refusal } from './refusal';

const versioned = z.object({ version: z.number() });
const source = z.object({
  seal: z.string(),
  files: z.array(z.object({ name: z.string(), text: z.string() })),
});
const data = z.object({ urls: z.record(z.string(), z.string().check(z.regex(DATA_URL))) });

function parsedJson(text = ''): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The program in a page that Fledge exported. One that has been edited since comes in as a page. */
export function openExported({ name, text }: SourceFile): Sources | undefined {
  if (!text.includes(' data-fledge="')) return undefined;
  const block = parsedJson(SOURCE_BLOCK.exec(text)?.[1]);
  if ((versioned.safeParse(block).data?.version ?? 0) > EXPORT_VERSION)
    throw new Refusal('newer', name);

  const parsed = new DOMParser().parseFromString(text, 'text/html');
  const urls =
    data.safeParse(parsedJson(parsed.querySelector('[data-fledge="data"]')?.textContent)).data
      ?.urls ?? {};
  const written = source.safeParse(block).data;
  if (written?.seal === checksumOf(text)) {
    const isOwnTab = (asset: string): boolean => written.files.some((file) => file.name === asset);
    return {
      files: written.files,
      assets: Object.fromEntries(Object.entries(urls).filter(([asset]) => !isOwnTab(asset))),
    };
  }

  for (const added of parsed.querySelectorAll<HTMLScriptElement>('script[data-fledge]')) {
    const { fledge = '' } = added.dataset;
    if (!fledge.startsWith('p5@')) added.remove();
    added.textContent = '';
    added.removeAttribute('data-fledge');
    added.setAttribute('src', `${fledge}/p5.js`);
  }
  const page = Object.entries(urls).reduce(
    (html, [asset, url]) => html.replaceAll(url, () => encodeURI(asset)),
    htmlOf(parsed),
  );
  return { files: [{ name, text: page }], assets: urls };
}
