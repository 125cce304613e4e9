import { inflateSync } from 'fflate';

/** An entry in a zip's directory. fflate's own reader hides how a name was written. */
export interface Member {
  /** A string if the zip says that it is UTF-8, and otherwise its bytes. */
  name: string | Uint8Array;
  /** Whether it was zipped on macOS or Linux. */
  isFromUnix: boolean;
  size: number;
  /** Throws if it is damaged, has a password or is not deflated. */
  read(): Uint8Array<ArrayBuffer>;
}

const SIGNATURES = { entry: 0x02014b50, end: 0x06054b50, zip64Locator: 0x07064b50 };
const FLAGS = { encrypted: 1, utf8: 0x800 };
const FIELDS = { zip64: 1, unicodePath: 0x7075 };
const METHODS = { stored: 0, deflated: 8 };
const UNIX_SYSTEMS = [3, 19];
/** The end record, with the longest comment. */
const LONGEST_END = 22 + 0xffff;

/** Lists a zip without inflating anything. Throws if it is damaged. */
export function membersOf(zip: Uint8Array): Member[] {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  const u16 = (at: number): number => view.getUint16(at, true);
  const u32 = (at: number): number => view.getUint32(at, true);
  const u64 = (at: number): number => Number(view.getBigUint64(at, true));

  let end = zip.length - 22;
  for (; u32(end) !== SIGNATURES.end; end--) {
    if (zip.length - end > LONGEST_END) throw new Error('The zip has no end.');
  }
  const zip64 = end >= 20 && u32(end - 20) === SIGNATURES.zip64Locator && u64(end - 12);
  const count = zip64 ? u64(zip64 + 32) : u16(end + 10);
  let next = zip64 ? u64(zip64 + 48) : u32(end + 16);

  const members: Member[] = [];
  while (members.length < count) {
    const at = next;
    if (u32(at) !== SIGNATURES.entry) throw new Error('The zip’s directory is damaged.');
    const [flags, method] = [u16(at + 8), u16(at + 10)];
    const nameEnd = at + 46 + u16(at + 28);
    const fieldsEnd = nameEnd + u16(at + 30);
    next = fieldsEnd + u16(at + 32);
    const fields = new Map<number, number>();
    for (let field = nameEnd; field + 4 <= fieldsEnd; field += 4 + u16(field + 2)) {
      fields.set(u16(field), field + 4);
    }

    // A number that is too large for its place is the next one in the zip64 field.
    let wide = (fields.get(FIELDS.zip64) ?? 0) - 8;
    const [size = 0, packedSize = 0, header = 0] = [24, 20, 42].map((offset) => {
      if (u32(at + offset) < 0xffffffff) return u32(at + offset);
      wide += 8;
      return u64(wide);
    });
    const raw = zip.subarray(at + 46, nameEnd);
    const path = fields.get(FIELDS.unicodePath);
    const unicodePath = path && zip.subarray(path + 5, path + u16(path - 2));
    const utf8 = flags & FLAGS.utf8 ? raw : unicodePath;
    members.push({
      name: utf8 && utf8.length > 0 ? new TextDecoder().decode(utf8) : raw,
      isFromUnix: UNIX_SYSTEMS.includes(view.getUint8(at + 5)),
      size,
      read() {
        const start = header + 30 + u16(header + 26) + u16(header + 28);
        const packed = zip.subarray(start, start + packedSize);
        if (flags & FLAGS.encrypted || packed.length < packedSize) throw new Error('Unreadable.');
        if (method === METHODS.stored && size === packedSize) return packed.slice();
        if (method !== METHODS.deflated) throw new Error('The method is unknown.');
        return inflateSync(packed, { out: new Uint8Array(size) }) as Uint8Array<ArrayBuffer>;
      },
    });
  }
  return members;
}
