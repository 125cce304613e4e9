import type { Member } from './members';

// Windows writes names in the code page of its language and macOS in UTF-8, and neither says so.

/** The upper halves of the western code pages, which `TextDecoder` lacks. */
const DOS_PAGES: Record<string, string> = {
  cp850:
    'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\xad±‗¾¶§÷¸°¨·¹³²■\xa0',
  cp437:
    'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\xa0',
};

/** Likeliest first, each with a test of whether a name that it gives is an everyday one. */
const ENCODINGS: [label: string, isUsual?: (name: string, bytes: Uint8Array) => boolean][] = [
  // Windows adds rare syllables below these bytes, so that nearly any name passes for Korean.
  [
    'euc-kr',
    (name, bytes) =>
      /^[ -~가-힣]*$/.test(name) && bytes.filter((byte) => byte > 0xa0).length === 2 * wide(name),
  ],
  ['cp850', (name) => wide(name.replace(/(?<=[A-Za-z])[ß-ÿ]{1,2}(?![A-Z])/g, '')) === 0],
  ['shift_jis', (name) => /^[ -~\u3000-\u30ff\u4e00-\u9fff（）０-９]*$/.test(name)],
  ['utf-8', () => true],
  ['cp437'],
  ['windows-1252'],
  ['gbk'],
  ['big5'],
  ['ibm866'],
];

const wide = (text: string): number => text.replace(/[\0-\x7f]/gu, '').length;

/** The runs of letters, or of other characters, that have any outside ASCII. */
const wordsIn = (text: string): string[] =>
  (
    text
      .normalize()
      .toLowerCase()
      .match(/[\p{L}\p{M}]+|[^\0-\x7f\p{L}\p{M}]+/gu) ?? []
  ).filter((word) => wide(word) > 0);

function decoderFor(label: string): (bytes: Uint8Array) => string {
  const upper = DOS_PAGES[label];
  if (upper) {
    return (bytes) =>
      Array.from(bytes, (byte) => upper[byte - 0x80] ?? String.fromCharCode(byte)).join('');
  }
  const decoder = new TextDecoder(label, { fatal: true });
  return (bytes) => decoder.decode(bytes);
}

/** The likeliest encoding of these names. The words of `hints` settle it if they can. */
function encodingOf(
  unmarked: Uint8Array[],
  isFromUnix: boolean,
  hints: string,
): { label: string; isGuess: boolean } {
  const mentioned = new Set(wordsIn(hints));
  const readings = ENCODINGS.flatMap(([label, isUsual]) => {
    try {
      const names = unmarked.map(decoderFor(label));
      const words = [...new Set(wordsIn(names.join('/')))];
      return {
        label,
        names,
        mentions: words.filter((word) => mentioned.has(word)).join('').length,
        isUsual: unmarked.every((bytes, at) => isUsual?.(names[at] ?? '', bytes)),
      };
    } catch {
      return [];
    }
  });
  const [best] = readings.toSorted((a, b) => b.mentions - a.mentions);
  if (best?.mentions) return { label: best.label, isGuess: false };

  const usual = readings.filter(({ isUsual }) => isUsual);
  const utf8 = usual.find(({ label }) => label === 'utf-8');
  // Two bytes can pass for UTF-8 by chance, as Korean 책 does for å. Three hardly can.
  if (utf8 && (usual.length === 1 || /[\u0800-\uffff]/.test(utf8.names.join('')))) {
    return { label: 'utf-8', isGuess: false };
  }
  return { label: ((isFromUnix && utf8) || usual[0])?.label ?? 'cp850', isGuess: true };
}

export interface NamedMember extends Member {
  /** With `/` between folders, and composed. */
  name: string;
  /** Set if nothing settled how its name was written. */
  isGuessed: boolean;
}

/** The files among a zip's members. `hints` gives text that may mention them, if that is needed. */
export function namedFiles(members: Member[], hints: () => string = () => ''): NamedMember[] {
  const isUnmarked = (name: Member['name']): name is Uint8Array =>
    typeof name !== 'string' && name.some((byte) => byte > 0x7f);
  const unmarked = members.map(({ name }) => name).filter(isUnmarked);
  const isFromUnix = members.some((member) => member.isFromUnix);
  const { label, isGuess } =
    unmarked.length > 0
      ? encodingOf(unmarked, isFromUnix, hints())
      : { label: 'utf-8', isGuess: false };
  const decode = decoderFor(label);
  return members.flatMap((member) => {
    // Backslashes are looked for only now, as Shift_JIS has their byte inside letters such as 表.
    const name = (typeof member.name === 'string' ? member.name : decode(member.name))
      .replaceAll('\\', '/')
      .replace(/^(\.?\/)+/, '')
      .normalize();
    const isGuessed = isGuess && isUnmarked(member.name);
    return /(^|\/)$/.test(name) ? [] : { ...member, name, isGuessed };
  });
}
