import { isAsset, isPage, isScript, pageOf } from '../../core/file-kinds';
import { baseName } from '../../core/paths';
import type { SourceFile } from '../../core/program';
import { importText } from '../../i18n/import';
import type { Dropped } from '../../ui/dropped-files';
import { assetsIn } from '../../workspace/saved-work/assets';
import { isZip } from '../files/import/entries';
import { hasCode, readSources, requireWithinLimits, type Sources } from '../files/import/read';
import { Refusal } from '../files/import/refusal';
import { arranged } from './arrange';
import type { Playground } from './playground';
import { keepSources } from './programs';

/** Where files go. `either` makes a new program of code, unless the open program names it. */
export type Destination = 'new' | 'open' | 'either';

/** The program that was open, or opening, when the files were given. No other may get them. */
type Target = Playground['opened'];

export function importFiles(
  playground: Playground,
  dropped: Dropped[],
  destination: Destination,
  target: Target = playground.opened,
): Promise<void> {
  return telling(playground, async () => {
    const text = importText();
    const [sources] = await Promise.all([readSources(dropped), target]);
    const names = [...sources.files.map(({ name }) => name), ...Object.keys(sources.assets)];
    if (
      destination === 'open' ||
      !hasCode(sources) ||
      (destination === 'either' && isAwaited(playground, sources))
    ) {
      await addToOpen(playground, target, sources);
      return text.added(names);
    }
    const files = await arranged(sources.files);
    await playground.add(titleFor(dropped, sources), { ...sources, files });
    return text.opened(playground.title.value);
  });
}

/** A pasted page takes the place of a script, unless it names that script. */
export function pastePage(
  playground: Playground,
  html: string,
  script: string,
  target: Target,
): Promise<void> {
  return telling(playground, async () => {
    const name = pageOf(playground.workspace.files.value)?.name ?? 'index.html';
    const sources = await readSources([{ path: name, file: new Blob([html]) }]);
    const [first] = sources.files;
    const isNamed = first?.name === name && first.text.includes(baseName(script));
    await addToOpen(playground, target, sources, isNamed ? undefined : script);
    return undefined;
  });
}

async function telling(
  { news }: Playground,
  work: () => Promise<string | undefined>,
): Promise<void> {
  try {
    const text = await work();
    news.value = text ? { text } : undefined;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    news.value = { text: importText().refusals[error.reason](error.file), isWarning: true };
  }
}

async function addToOpen(
  { workspace, store }: Playground,
  target: Target,
  sources: Sources,
  replaced?: string,
): Promise<void> {
  const draft = await target;
  const requireStillOpen = (): void => {
    if (!draft || draft !== workspace.draft.value) throw new Refusal('programLeft');
  };
  requireStillOpen();
  const isComing = ({ name }: SourceFile): boolean =>
    Object.hasOwn(sources.assets, name) || sources.files.some((file) => file.name === name);
  const staying = workspace.files.value.filter((file) => file.name !== replaced && !isComing(file));
  requireWithinLimits({
    files: [...staying.filter((file) => !isAsset(file)), ...sources.files],
    assets: { ...(await assetsIn(staying, store)), ...sources.assets },
  });
  const coming = await keepSources(store, sources);
  requireStillOpen();
  const before = workspace.files.value.filter(
    ({ name }) => name !== replaced || isComing({ name, text: '' }),
  );
  const isNew = ({ name }: SourceFile): boolean => !before.some((file) => file.name === name);
  const updated = before.map((file) => coming.find(({ name }) => name === file.name) ?? file);
  const losesNothing = coming.every(isNew) && before.length === workspace.files.value.length;
  const files = await arranged([...updated, ...coming.filter(isNew)], before);
  requireStillOpen();
  workspace.replace(files, 'replaced');
  if (losesNothing) workspace.notice.value = undefined;
}

function isAwaited({ workspace }: Playground, { files }: Sources): boolean {
  const own = workspace.files.value;
  const isMissed = ({ name }: SourceFile): boolean => {
    const stem = baseName(name).replace(/\.\w+$/, '');
    const quoted = [baseName(name), `/${stem}`].flatMap((path) => [`${path}"`, `${path}'`]);
    return (
      !own.some((file) => file.name === name) &&
      own.some(({ text }) => quoted.some((path) => text.includes(path)))
    );
  };
  return !files.some(isPage) && files.some(isMissed);
}

function titleFor(dropped: Dropped[], { files }: Sources): string {
  const [first] = dropped.map(({ path }) => path);
  const whole =
    dropped.find(({ path }) => isZip(path))?.path ??
    (first?.includes('/') ? first.split('/')[0] : undefined);
  const named =
    whole ??
    dropped.find(({ path }) => /\.html?$/i.test(path))?.path ??
    files.find(isScript)?.name ??
    '';
  const title = named.replace(/\.\w+$/, '').replace(/^Fledge - /, '');
  const heading = new DOMParser().parseFromString(pageOf(files)?.text ?? '', 'text/html').title;
  return (title === 'index' && heading) || title;
}
