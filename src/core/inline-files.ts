import { type AssetAddresses, withAddresses } from './asset-addresses';
import { nameFinder } from './paths';

/** As much of an element as is used here. */
interface ParsedElement {
  textContent: string;
  getAttribute(name: string): string | null;
  getAttributeNode(name: string): { value: string } | null;
  setAttribute(name: string, value: string): void;
  replaceWith(other: unknown): void;
}

/** As much of a `Document` as is used here. The sandbox and the export each parse their own. */
interface ParsedPage {
  head: { append(...elements: unknown[]): void };
  createElement(tag: string): ParsedElement;
  querySelectorAll(selector: string): Iterable<ParsedElement>;
}

/** Puts a page's style sheets, pictures and sounds inside it. `parsed` must not be on show. */
export function inlineFiles(
  parsed: ParsedPage,
  page: string,
  texts: Record<string, string>,
  assets: AssetAddresses,
): void {
  for (const style of parsed.querySelectorAll('style')) {
    style.textContent = withAddresses(style.textContent, assets, page);
  }
  for (const element of parsed.querySelectorAll('[style*="url("]')) {
    element.setAttribute('style', withAddresses(element.getAttribute('style') ?? '', assets, page));
  }
  const addStyleSheet = (name: string): ParsedElement =>
    Object.assign(parsed.createElement('style'), {
      textContent: `\n${withAddresses(texts[name] ?? '', assets, name).replace(/<\/style/gi, '<\\/style')}`,
    });
  const links = [...parsed.querySelectorAll('link[rel~="stylesheet" i]')];
  const find = nameFinder(Object.keys(texts));
  for (const link of links) {
    const name = find(link.getAttribute('href') ?? '', page);
    if (name) link.replaceWith(addStyleSheet(name));
  }
  if (links.length === 0) {
    parsed.head.append(
      ...Object.keys(texts)
        .filter((name) => /\.css$/i.test(name))
        .map(addStyleSheet),
    );
  }
  for (const element of parsed.querySelectorAll(':is(img, audio, video, source)[src]')) {
    const source = element.getAttributeNode('src');
    if (source) source.value = assets.addressOf(source.value, page);
  }
}
