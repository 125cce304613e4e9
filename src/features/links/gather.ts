import { strFromU8 } from 'fflate';
import type { Dropped } from '../../ui/dropped-files';
import { membersOf } from '../../ui/zip/members';
import { namedFiles } from '../../ui/zip/names';
import { findTokens, type Token } from './format/token';
import { MOST_FILE_BYTES, MOST_HAND_INS, MOST_ZIP_BYTES } from './limits';

export interface Found {
  /** The file that it came from, or nothing if it was pasted. */
  source: string;
  token: Token;
}

export interface Refusal {
  source: string;
  reason: 'noLink' | 'tooLarge' | 'zipTooLarge' | 'badZip' | 'unreadable' | 'tooMany';
}

export interface Gathered {
  found: Found[];
  refusals: Refusal[];
}

const SYSTEM_FILE = /(^|[/\\])(__MACOSX[/\\]|\.[^./\\]|~\$|(Thumbs\.db|desktop\.ini)$)|[/\\]$/i;
/** A Word or OpenDocument file is a zip, but its parts are not for a teacher to hear about. */
const DOCUMENT_PARTS = ['[Content_Types].xml', 'mimetype'];
/** A class's zip may hold a pupil's zip or document. */
const DEEPEST_ZIP = 2;

const isZip = (bytes: Uint8Array): boolean =>
  bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 9) < 9;

const refuse = (source: string, reason: Refusal['reason']): Gathered => ({
  found: [],
  refusals: [{ source, reason }],
});

const merge = (parts: Gathered[]): Gathered => ({
  found: parts.flatMap((part) => part.found),
  refusals: parts.flatMap((part) => part.refusals),
});

export function gatherText(text: string, source = ''): Gathered {
  const found = findTokens(text).map((token) => ({ source, token }));
  return found.length > 0 ? { found, refusals: [] } : refuse(source, 'noLink');
}

/** The tokens in files of any name. A file that is refused does not hold up the others. */
export async function gatherFiles(files: Dropped[]): Promise<Gathered> {
  const parts: Gathered[] = [];
  const ids = new Set<string>();
  for (const { path, file } of files.filter(({ path }) => !SYSTEM_FILE.test(path))) {
    const part = await gatherFile(path, file).catch(() => refuse(path, 'unreadable'));
    parts.push(part);
    for (const { token } of part.found) if (token.kind === 'handIn') ids.add(token.id);
    if (ids.size > MOST_HAND_INS) return refuse('', 'tooMany');
  }
  return merge(parts);
}

async function gatherFile(path: string, file: Blob): Promise<Gathered> {
  const bytesOf = async (blob: Blob) => new Uint8Array(await blob.arrayBuffer());
  const zipped = isZip(await bytesOf(file.slice(0, 4)));
  if (zipped && file.size > MOST_ZIP_BYTES) return refuse(path, 'zipTooLarge');
  if (!zipped && file.size > MOST_FILE_BYTES) return refuse(path, 'tooLarge');
  return gatherBytes(path, await bytesOf(file), 0, { bytes: MOST_ZIP_BYTES });
}

/** `room` is what a zip and the zips inside it may still unpack to. */
function gatherBytes(
  path: string,
  bytes: Uint8Array,
  depth: number,
  room: { bytes: number },
): Gathered {
  // A token is ASCII, so the file's encoding does not matter.
  if (!isZip(bytes) || depth >= DEEPEST_ZIP) return gatherText(strFromU8(bytes, true), path);
  try {
    const members = namedFiles(membersOf(bytes)).filter(({ name }) => !SYSTEM_FILE.test(name));
    room.bytes -= members.reduce((sum, member) => sum + member.size, 0);
    if (room.bytes < 0) return refuse(path, 'zipTooLarge');

    const isSmall = ({ size }: { size: number }): boolean => size <= MOST_FILE_BYTES;
    if (members.some(({ name }) => DOCUMENT_PARTS.includes(name))) {
      const texts = members.filter(isSmall).map((part) => strFromU8(part.read(), true));
      return gatherText(texts.join('\n'), path);
    }
    const parts = members.map((member) => {
      const source = `${path}/${member.name}`;
      return isSmall(member)
        ? gatherBytes(source, member.read(), depth + 1, room)
        : refuse(source, 'tooLarge');
    });
    return parts.length > 0 ? merge(parts) : refuse(path, 'noLink');
  } catch {
    return refuse(path, 'badZip');
  }
}
