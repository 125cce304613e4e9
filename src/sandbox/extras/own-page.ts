import { type Extras, RELOAD } from '../../core/extras';
import { inlineFiles } from '../../core/inline-files';
import { isOutside } from '../../core/paths';
import type { Assets } from '../assets';
import { arrivalOf } from './arrival';
import { inWindowUnits } from './window-size';

/** These would only reach for the network. The compiler has already named those that matter. */
const LEFT_OUT = 'meta, link, base, noscript, iframe, embed, object';

/** Puts a program's own markup and styles in the sandbox. Gives its script elements, which are inert. */
export function showPage({ page, texts }: Extras, assets: Assets): Element[] {
  const parsed = new DOMParser().parseFromString(page ? (texts[page] ?? '') : '', 'text/html');
  inlineFiles(parsed, page ?? '', texts, assets);
  for (const element of parsed.querySelectorAll(LEFT_OUT)) element.remove();
  if (!page) {
    document.head.append(...parsed.head.children);
    return [];
  }
  for (const element of parsed.querySelectorAll('[src]')) {
    if (isOutside(element.getAttribute('src') ?? '')) element.removeAttribute('src');
  }
  for (const style of parsed.querySelectorAll('style'))
    style.textContent = inWindowUnits(style.textContent);
  for (const element of parsed.querySelectorAll('[style]')) {
    element.setAttribute('style', inWindowUnits(element.getAttribute('style') ?? ''));
  }
  // Handlers do not pass through the compiler.
  for (const { attributes } of parsed.querySelectorAll('*')) {
    for (const handler of [...attributes].filter(({ name }) => /^(on|href$)/.test(name))) {
      handler.value = handler.value.replaceAll('location.reload(', `location.${RELOAD}(`);
    }
  }

  const base = Object.assign(document.createElement('style'), {
    textContent: 'canvas{touch-action:none}',
  });
  document.head.replaceChildren(base);
  document.body.replaceChildren();
  for (const part of ['documentElement', 'body'] as const) {
    for (const attribute of parsed[part].attributes)
      document[part].setAttributeNode(attribute.cloneNode() as Attr);
  }
  for (const part of ['head', 'body'] as const) {
    document[part].append(
      ...[...parsed[part].childNodes].map((node) => document.importNode(node, true)),
    );
  }
  for (const image of document.images) void assets.waitFor(arrivalOf(image));
  return [...document.querySelectorAll('script')];
}

/** Makes `document.write` write where `script()` stands, as it would while a page was being read. */
export function writeAt(script: () => Element | undefined): void {
  document.write = (...parts: string[]): void => {
    const element = script();
    if (element && document.body.contains(element))
      element.insertAdjacentHTML('beforebegin', parts.join(''));
    else document.body.insertAdjacentHTML('beforeend', parts.join(''));
  };
  document.writeln = (...parts: string[]): void => document.write(...parts, '\n');
}
