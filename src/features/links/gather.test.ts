import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { HOME, handIn } from '../../../test-support/link-samples';
import { linkTo } from './addresses';
import { pack, unpack } from './format/pack';
import { tokenText } from './format/token';
import { gatherFiles, gatherText } from './gather';

const linkOf = async (name) => linkTo(HOME, 'handIn', await pack('handIn', handIn(name)));
const [ada, ben, cho] = await Promise.all(['Ada', 'Ben', '조은'].map(linkOf));

const file = (path, content) => ({ path, file: new Blob([content]) });
const zip = (members) =>
  zipSync(
    Object.fromEntries(
      Object.entries(members).map(([name, content]) => [
        name,
        typeof content === 'string' ? strToU8(content) : content,
      ]),
    ),
  );
const namesIn = async ({ found }) =>
  Promise.all(found.map(async ({ token }) => (await unpack(token)).content?.name));

test('links are found in any surrounding text, each once', async () => {
  const text = `Hi Miss, ${ada}. Sorry it is late!\n> ${ada}\n[Ben](${ben}),${cho}`;
  expect(await namesIn(gatherText(text))).toEqual(['Ada', 'Ben', '조은']);
});

test('a file opens with a BOM, CRLF, UTF-16 or another name', async () => {
  const gathered = await gatherFiles([
    file('work (1).txt', `\ufeffFledge\r\n${ada}\r\n`),
    file('homework.zip', ben),
    file('숙제', Buffer.from(`\ufeff${cho}`, 'utf16le')),
  ]);
  expect(await namesIn(gathered)).toEqual(['Ada', 'Ben', '조은']);
});

test('a Moodle or Canvas zip gives its hand-ins, and its system files are ignored', async () => {
  const members = {
    'Ada_12_assignsubmission_onlinetext_/': '',
    'Ada_12_assignsubmission_onlinetext_/onlinetext.html': `<body><p>${ada}</p></body>`,
    'ben_345_link.html': `<meta http-equiv="Refresh" content="0; url=${ben}"><a href="${ben}">Go</a>`,
    '조은_13_assignsubmission_file_/work.zip': zip({ 'work.txt': cho }),
    '__MACOSX/._ben_345_link.html': 'junk',
    '.DS_Store': 'junk',
    'folder\\Thumbs.db': 'junk',
    'desktop.ini': 'junk',
  };
  const gathered = await gatherFiles([file('class.zip', zip(members))]);
  expect(await namesIn(gathered)).toEqual(['Ada', 'Ben', '조은']);
  expect(gathered.refusals).toEqual([]);
});

test('a link pasted into a Word document is found', async () => {
  const body = `<w:t>${ada.slice(0, 99)}</w:t><w:t>${ada.slice(99)}</w:t>`;
  const document = zip({ '[Content_Types].xml': '<Types/>', 'word/document.xml': body });
  const gathered = await gatherFiles([file('Ada.docx', document)]);
  expect([await namesIn(gathered), gathered.refusals]).toEqual([['Ada'], []]);
});

test('a refused file is named, and the others still open', async () => {
  const tooLarge = new Uint8Array(55_000_001);
  const gathered = await gatherFiles([
    file('cat.png', 'no link'),
    file('cut.zip', zip({ 'ada.txt': ada }).slice(0, 200)),
    file('film.mp4', tooLarge),
    file('class.zip', zip({ 'big.txt': [tooLarge, { level: 0 }], 'ben.txt': ben })),
  ]);
  expect(await namesIn(gathered)).toEqual(['Ben']);
  expect(gathered.refusals).toEqual([
    { source: 'cat.png', reason: 'noLink' },
    { source: 'cut.zip', reason: 'badZip' },
    { source: 'film.mp4', reason: 'tooLarge' },
    { source: 'class.zip/big.txt', reason: 'tooLarge' },
  ]);
});

test('a zip over 200 MB is refused without being read', async () => {
  const huge = { size: 200_000_001, slice: () => new Blob([zip({ a: 'a' })]) };
  const { refusals } = await gatherFiles([{ path: 'class.zip', file: huge }]);
  expect(refusals).toEqual([{ source: 'class.zip', reason: 'zipTooLarge' }]);
});

test('a small zip that would unpack to over 200 MB is refused', async () => {
  const bytes = Buffer.from(zipSync({ 'ada.txt': strToU8(ada) }, { level: 0 }));
  const unpackedSizeAt = bytes.indexOf('PK\x01\x02') + 24;
  bytes.writeUInt32LE(200_000_001, unpackedSizeAt);
  const { refusals } = await gatherFiles([file('class.zip', bytes)]);
  expect(refusals).toEqual([{ source: 'class.zip', reason: 'zipTooLarge' }]);
});

test('1,000 hand-ins are taken, and 1,001 are not', async () => {
  const files = Array.from({ length: 1001 }, (_, n) =>
    file(`${n}.txt`, tokenText('handIn', `A${n}`)),
  );
  expect((await gatherFiles(files.slice(1))).found).toHaveLength(1000);
  expect(await gatherFiles(files)).toEqual({
    found: [],
    refusals: [{ source: '', reason: 'tooMany' }],
  });
});
