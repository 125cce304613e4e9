import { type DefaultTreeAdapterTypes as Html, parse } from 'parse5';
import { p5PartAt } from '../../core/p5-version';
import { isLocal, isOutside, nameFinder } from '../../core/paths';
import type { Files, Place, SourceFile } from '../../core/program';
import type { Fault } from '../../core/report';
import { scriptsInOrder } from '../../core/script-order';
import { timingOf } from '../../core/script-tags';
import { stockNameOf } from '../../core/stock';

export interface PageScript {
  file: SourceFile;
  isModule: boolean;
  /** Which of the page's script elements it is, if it runs where it stands. */
  element?: number;
}

export interface PageReading {
  /** In running order. An inline script is named after its page: `index.html#2`. */
  scripts: PageScript[];
  /** The address in p5's script tag. */
  p5?: string;
  /** The files that it names and that cannot be had. */
  warnings: Fault[];
}

const LOADS_SOURCE = /^(script|img|audio|video|source|iframe|embed)$/;

/** What an HTML page runs and loads. */
export function readPage(page: SourceFile, files: Files): PageReading {
  const reading: PageReading = { scripts: [], warnings: [] };
  const deferred: PageScript[] = [];
  const others = new Map(files.filter((file) => file !== page).map((file) => [file.name, file]));
  const find = nameFinder([...others.keys()]);
  let scriptCount = 0;

  for (const element of elementsIn(parse(page.text, { sourceCodeLocationInfo: true }))) {
    const attribute = (name: string): string | undefined =>
      element.attrs.find((each) => each.name === name)?.value.trim();
    const { tagName } = element;
    const isStyleSheet = tagName === 'link' && /stylesheet/i.test(attribute('rel') ?? '');
    const path = isStyleSheet ? attribute('href') : LOADS_SOURCE.test(tagName) && attribute('src');
    const index = tagName === 'script' ? scriptCount++ : undefined;
    const part = path && index !== undefined && p5PartAt(path);
    if (part === 'core') reading.p5 = path || undefined;
    if (part) continue;

    const name = path ? find(path, page.name) : undefined;
    if (path && !name && !stockNameOf(path) && (isLocal(path) || isOutside(path))) {
      const kind = isOutside(path) ? 'network' : 'missingAsset';
      reading.warnings.push({ kind, address: path, frame: 0, place: placeOf(page, element) });
    }
    const timing = timingOf(attribute);
    if (index === undefined || timing === 'never') continue;
    const file = path ? others.get(name ?? '') : inline(page, element, index);
    if (!file) continue;
    const isModule = timing === 'module';
    if (timing !== 'inPlace') deferred.push({ file, isModule });
    else reading.scripts.push({ file, isModule, element: index });
  }
  reading.scripts.push(...deferred);
  // Online editors keep a page's script in a box of its own, and no tag names it.
  if (reading.scripts.length === 0) {
    reading.scripts = scriptsInOrder(files).map((file) => ({ file, isModule: false }));
  }
  return reading;
}

function elementsIn(parent: Html.ParentNode): Html.Element[] {
  return parent.childNodes.flatMap((node) =>
    'tagName' in node ? [node, ...elementsIn(node)] : [],
  );
}

function placeOf(page: SourceFile, { sourceCodeLocation: at }: Html.Element): Place {
  return { file: page.name, line: at?.startLine ?? 1, column: (at?.startCol ?? 1) - 1 };
}

/** Padded, so that its lines and columns are the page's. */
function inline(page: SourceFile, element: Html.Element, index: number): SourceFile | undefined {
  const [content] = element.childNodes;
  const at = content?.sourceCodeLocation;
  if (!at || !('value' in content)) return undefined;
  const padding = '\n'.repeat(at.startLine - 1) + ' '.repeat(at.startCol - 1);
  return { name: `${page.name}#${index}`, text: padding + content.value };
}
