export default {
  link: 'Link',
  copy: 'Copy',
  copied: 'Copied.',
  copyByHand: 'It is selected. Press Ctrl+C or ⌘+C to copy it.',
  making: 'Making the link…',
  saveFile: 'Save as a file',
  tooLong: 'This is too long for a link in Google Classroom and some chat apps. Send it as a file.',
  tooLarge: 'This is over 5 MB, which is too large to send. Nothing has been lost.',
  cannotMake: 'The link could not be made. Check your connection, then try again.',
  fileIntro: (page: string) =>
    `This file is from Fledge. To open it, go to ${page} and choose this file, or paste the link below into a browser.`,
  qrCode: 'QR code of the link',
  loopbackTitle: 'Links made here open only on this computer.',
  loopback: (host: string) =>
    `On every computer, “${host}” means that computer itself, so pupils and friends cannot open it. Make the link on a published copy of Fledge. Or start Fledge with the command below, and open it at this computer’s network address.`,

  shareTitle: 'Share this program',
  shareIntro:
    'Anyone with this link sees your program as it is now, with the same random numbers. They cannot change your copy.',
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
    tooLarge: ['This is too large to open', 'It holds more than 5 MB.'],
    offline: [
      'This could not be opened',
      'Part of Fledge could not be fetched. Check your connection, then reload the page.',
    ],
  },

  feedback: 'From your teacher',
  feedbackFor: (name: string) => `Comments for ${name}`,
  openProgram: 'Open the code that you handed in',
};
