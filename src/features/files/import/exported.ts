import * as v from 'valibot';
import { DATA_URL } from '../../../core/data-url';
import type { SourceFile } from '../../../core/program';
import { checksumOf, EXPORT_VERSION, htmlOf, SOURCE_BLOCK } from '../export/format';
import type { Sources } from './read';
import { Refusal } from './refusal';

const versioned = v.object({ version: v.number() });
const source = v.object({
  seal: v.string(),
  files: v.array(v.object({ name: v.string(), text: v.string() })),
});
const data = v.object({ urls: v.record(v.string(), v.pipe(v.string(), v.regex(DATA_URL))) });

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
  if (v.is(versioned, block) && block.version > EXPORT_VERSION) throw new Refusal('newer', name);

  const parsed = new DOMParser().parseFromString(text, 'text/html');
  const embedded = parsedJson(parsed.querySelector('[data-fledge="data"]')?.textContent);
  const { urls } = v.parse(v.fallback(data, { urls: {} }), embedded);
  const { success, output: written } = v.safeParse(source, block);
  if (success && written.seal === checksumOf(text)) {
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
  // A library goes back to being a file, or it would count as the page's own text.
  for (const script of parsed.querySelectorAll<HTMLScriptElement>('script[data-file]')) {
    const { file = '' } = script.dataset;
    if (!Object.hasOwn(urls, file)) continue;
    script.textContent = '';
    script.removeAttribute('data-file');
    script.setAttribute('src', encodeURI(file));
  }
  const names = new Map(Object.entries(urls).map(([asset, url]) => [url, encodeURI(asset)]));
  const page = htmlOf(parsed).replace(
    /data:[\w.+/;=-]*;base64,[\w+/=]*/g,
    (url) => names.get(url) ?? url,
  );
  return { files: [{ name, text: page }], assets: urls };
}
