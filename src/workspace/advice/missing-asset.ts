import { isAsset, isScript } from '../../core/file-kinds';
import { baseName, nameFinder } from '../../core/paths';
import type { Place } from '../../core/program';
import { stockNameOf } from '../../core/stock';
import { STOCK_NAMES } from '../../core/stock-names';
import { type Advice, advise, replacing, say } from './advice';
import type { Reading } from './reading';
import { type Suggestion, suggest } from './spelling';

const SOUND = /\.(wav|mp3|ogg|m4a|aac|flac)$/i;
const PICTURE = /\.(png|jpe?g|gif|webp|svg|avif|bmp)$/i;

const stemOf = (path: string): string =>
  baseName(path.normalize('NFKC').trim())
    .replace(/\.\w*$/, '')
    .toLowerCase();

/** The picture or sound that an address most likely means, among the program's and the stock's. */
function meantBy(
  address: string,
  { files }: Reading,
): Pick<Suggestion, 'name' | 'isCertain'> | undefined {
  const kind = [SOUND, PICTURE].find((each) => each.test(address.trim()));
  const own = files.filter((file) => !isScript(file)).map(({ name }) => name);
  const isOtherKind = /\.\w+$/.test(address) && !kind;
  const names = [...own, ...STOCK_NAMES].filter((name) =>
    kind ? kind.test(name) : SOUND.test(name) || PICTURE.test(name),
  );
  // A slip may be in the extension, as in `star.pgn`, but `star.json` is no picture.
  if (isOtherKind) return suggest(address, names);
  const stem = stemOf(address);
  const near = suggest(stem, names.map(stemOf));
  const [best, rival] =
    [stem, near?.name, `${stem.replace(/[-_ ]?\d*$/, '')}-1`]
      .map((wanted) => names.filter((name) => stemOf(name) === wanted))
      .find(({ length }) => length > 0) ?? [];
  if (!best) return undefined;
  const isCertain =
    stemOf(best) === stem || (near?.isCertain === true && near.name === stemOf(best));
  // A path with a folder is from a project whose own file has been left behind.
  return { name: best, isCertain: isCertain && !rival && !address.includes('/') };
}

/** Nothing if there is no more to say than that the file is missing. */
export function explainMissingAsset(
  { address, place }: { address: string; place?: Place },
  reading: Reading,
): Advice | undefined {
  // The name is right, but a link has left the file's bytes behind.
  if (nameFinder(reading.files.filter(isAsset).map(({ name }) => name))(address)) return undefined;
  const unplaced = { severity: 'warning', place, spans: [] } satisfies Partial<Advice>;
  const stockName = stockNameOf(address);
  if (stockName) return { ...unplaced, ...say('unnamedStock', stockName) };
  const meant = meantBy(address, reading);
  if (!meant) return undefined;

  const words = say('misspeltAsset', address, meant.name);
  // The name may be written far from the line that loads it.
  const written = reading.sources.flatMap((source) =>
    source
      .nodes('String')
      .filter((node) => source.read(node).slice(1, -1) === address)
      .map((node) => ({ source, node })),
  );
  const [only] = written.length === 1 ? written : [];
  if (!only) return { ...unplaced, ...words };
  const span = { from: only.node.from + 1, to: only.node.to - 1 };
  const canMend = meant.isCertain && !/['"\\]/.test(meant.name);
  return advise(only.source, span, words, canMend ? replacing(span, meant.name) : []);
}
