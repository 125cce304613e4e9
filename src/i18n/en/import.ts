const list = (names: string[]): string => new Intl.ListFormat('en-GB').format(names);

export default {
  programsNote:
    'Have code from a book or a video? Drop its web page, folder or zip anywhere on the playground, or paste it into the editor.',
  filesNote:
    'Pictures, sounds and data can be up to 5 MB each, and a library up to 10 MB. Your program loads them by name. Whatever you remove is kept in History.',
  openFiles: 'Open from computer',
  addFiles: 'Add from computer',
  startNew: { canvas: 'New program', p5: 'New p5 sketch' },
  newTitles: { canvas: 'Program', p5: 'Sketch' },
  programName: 'Name of the program',
  fileName: 'Name of the file',
  newFileName: 'New file, such as ball.js',
  findFile: 'Find a file',
  noFileFound: 'No file has that in its name.',
  scripts: 'Scripts, in the order they run',
  orderNote:
    'Put a script below the ones that it needs. Scripts with import or export run last, as they are imported.',
  orderByPage: (page: string) =>
    `The <script> tags in ${page} decide which scripts run, and in what order. To change that, change the tags.`,
  noTag: 'No tag names it, so it runs only if it is imported.',
  moveUp: (name: string) => `Move ${name} up`,
  moveDown: (name: string) => `Move ${name} down`,
  moved: (name: string, place: number, count: number) => `${name} is number ${place} of ${count}.`,
  otherFiles: 'Other files',
  noFolder: 'Not in a folder',
  fileCount: (count: number): string => (count === 1 ? '1 file' : `${count} files`),
  add: 'Add',
  save: 'Save',
  cancel: 'Cancel',
  rename: 'Rename',
  copy: 'Copy',
  remove: 'Remove',
  delete: 'Delete',
  keep: 'Keep',
  deleteForGood: 'Delete for good',
  notDeleted: 'This browser could not delete that. Try again.',
  reallyDelete: (title: string) => `Delete “${title}” and its History?`,
  p5Version: 'Version for p5 sketches',
  p5Majors: { 1: 'p5 1.11', 2: 'p5 2' },
  question: 'A question from the program',
  answer: 'Your answer',
  ok: 'OK',
  opened: (title: string) =>
    `Opened “${title}” as a new program. Press its name at the top to see your other programs.`,
  added: (names: string[]) => `Added ${list(names)}.`,
  more: (count: number) => `${count} more files`,
  library: 'Library',
  giveTab: 'Give it a tab',
  makeLibrary: 'Make it a library',
  remarks: {
    guessedName: (names: string[]) =>
      `The zip does not say which encoding its names are in, so these are a guess: ${list(names)}. If they look wrong, rename them in Files, or unzip it and drop the folder.`,
    keptNotUtf8: (names: string[]) =>
      `Not UTF-8 text, so kept with no tab: ${list(names)}. If your program reads it, save it as UTF-8 and add it again.`,
    leftOutNotUtf8: (names: string[]) =>
      `Left out, as it is not UTF-8 text and your page does not name it: ${list(names)}.`,
    repeated: (names: string[]) =>
      `Two files had the same name, and only the last was kept: ${list(names)}.`,
    library: (names: string[]) =>
      `Kept as a library, with no tab: ${list(names)}. If you wrote it, give it a tab in Files.`,
    dataWithoutTab: (names: string[]) => `Kept as data, with no tab: ${list(names)}.`,
    ownP5: (names: string[]) => `Fledge uses its own p5 in place of ${list(names)}.`,
    leftOut: (names: string[]) => `Left out, as hidden or made by a tool: ${list(names)}.`,
  },
  nameFaults: {
    badName:
      'Use a name such as ball.js, with up to 80 characters and none of \\ : * ? " < > | # %.',
    nameTaken: 'This program already has a file with that name.',
    tooManyFiles: 'A program can have up to 500 files.',
  },
  refusals: {
    tooManyFiles: (_file: string) =>
      'A program can have up to 500 files, and that would be more. Nothing has changed.',
    tooLarge: (_file: string) =>
      'A program can have up to 500 kB of code, and that would be more. A library does not count: end its name with .min.js. Nothing has changed.',
    assetTooLarge: (file: string) =>
      `${file} is over 5 MB, which is too large. Nothing has changed.`,
    libraryTooLarge: (file: string) =>
      `${file} is over 10 MB, which is too large for a library. Use its .min.js version. Nothing has changed.`,
    tooLargeForTab: (file: string) =>
      `A program’s tabs can hold up to 500 kB, and with ${file} that would be more. Nothing has changed.`,
    assetsTooLarge: (_file: string) =>
      'A program can have up to 25 MB of pictures, sounds, data and libraries, and that would be more. Nothing has changed.',
    notUtf8: (file: string) =>
      `${file} is not UTF-8 text, so its letters would come out wrong. Open it in a text editor, save it as UTF-8, and try again. Nothing has changed.`,
    damagedZip: (file: string) =>
      `${file} is damaged or locked, and cannot be unzipped. Download it again. Nothing has changed.`,
    unreadable: (file: string) => `${file} could not be read. Nothing has changed.`,
    newer: (file: string) =>
      `${file} was made by a newer Fledge. Reload this page, and try again. Nothing has changed.`,
    programLeft: (_file: string) =>
      'The program that this was for is not open, so nothing was added. Open it, then try again.',
    nothing: (_file: string) =>
      'There was no program, picture or data in that. Nothing has changed.',
  },
};
