const list = (names: string[]): string => new Intl.ListFormat('en-GB').format(names);

export default {
  link: 'Link',
  copy: 'Copy',
  copied: 'Copied.',
  copyByHand: 'It is selected. Press Ctrl+C or ⌘+C to copy it.',
  making: 'Making the link…',
  saveFile: 'Save as a file',
  tooLong: 'This is too long for a link in Google Classroom and some chat apps. Send it as a file.',
  onlyAsFile: 'This is too large for any link, so it goes as a file. The file says how to open it.',
  carries: (names: string[], size: string) =>
    `Your own files travel with the code: ${list(names)} (${size}).`,
  missing: {
    sender: (names: string[]) =>
      `This computer does not have ${list(names)}, so others will not get ${names.length > 1 ? 'them' : 'it'} either.`,
    receiver: (names: string[]) =>
      `This program came without ${list(names)}. Ask whoever made it to share it again.`,
  },
  tooLarge: 'This is over 40 MB, which is too large to send. Nothing has been lost.',
  cannotMake: 'The link could not be made. Check your connection, then try again.',
  fileIntro: (page: string) =>
    `This file is from Fledge. To open it, go to ${page} and choose this file.`,
  qrCode: 'QR code of the link',
  loopbackTitle: 'Links made here open only on this computer.',
  loopback: (host: string) =>
    `On every computer, “${host}” means that computer itself, so pupils and friends cannot open it. Make the link on a published copy of Fledge. Or start Fledge with the command below, and open it at this computer’s network address.`,

  shareTitle: 'Share this program',
  shareIntro: 'Anyone with the link gets your program as it is now. They cannot change your copy.',
  title: 'Title',
  opensAs: 'What the link opens',
  views: {
    play: { name: 'To play', note: 'The program alone, as large as the screen.' },
    shared: { name: 'With the code', note: 'Beside its code, with the same random numbers.' },
  },
  tryIt: 'Try the link',
  scan: 'Point a phone’s camera here.',
  enlargeQrCode: 'Make it larger',
  noQrCode:
    'This is too long for a QR code. Send it in a message instead. Shorter code helps, and so do Fledge’s own pictures and sounds, which take no room.',
  play: {
    pause: 'Pause',
    resume: 'Play',
    goOn: 'Let’s play',
    again: 'Play again',
    fullScreen: 'Full screen',
    leaveFullScreen: 'Leave full screen',
    seeCode: 'See the code',
    troubles: {
      broken: (line?: number) =>
        `This program has a mistake${line ? ` on line ${line}` : ''}. You did nothing wrong. Tell whoever made it, or see the code.`,
      stuck: 'This program got stuck, so it was stopped.',
      froze: 'This program may have frozen last time, so it has not been started.',
      offline: 'Part of Fledge could not be fetched. Check your connection, then try again.',
    },
  },
  moreFiles: (count: number) => `${count} more files`,
  sharedProgram: 'Shared program',
  sharedNote: 'Change anything you like. It is not saved, and your own work is not touched.',
  keep: 'Keep in my playground',
  keepFailed: 'This browser is not saving work. Use Share to keep a link instead.',

  openTitle: 'Open a link or a file',
  openIntro: 'Paste the whole link here, or choose the file that you were sent.',
  paste: 'Link or message',
  open: 'Open',
  chooseFile: 'Choose a file',
  nothingFound: 'There is no Fledge link in that.',
  cannotHold:
    'This file is too large to open while this browser is not saving anything. Drop it on the playground instead.',
  troubles: {
    incomplete: [
      'This link is incomplete',
      'Its end is missing. Chat apps sometimes cut a long link short. Ask for it again, or ask for a file.',
    ],
    damaged: [
      'This link is damaged',
      'Part of it was changed on the way. Ask for it again, or ask for a file.',
    ],
    newer: [
      'This link is from a newer Fledge',
      'Reload the page. If that does not help, this site needs updating.',
    ],
    tooLarge: ['This is too large to open', 'It holds more than 40 MB.'],
    fileElsewhere: [
      'This address needs its file',
      'It stands for a file that this browser does not have. Choose the file, or ask for it.',
    ],
    offline: [
      'This could not be opened',
      'Part of Fledge could not be fetched. Check your connection, then reload the page.',
    ],
  },

  feedback: 'From your teacher',
  feedbackFor: (name: string) => `Comments for ${name}`,
  openProgram: 'Open the code that you handed in',
};
