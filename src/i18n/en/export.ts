export default {
  ways: {
    page: {
      title: 'Web page',
      note: 'One file that runs with no internet. Drop it on the playground to edit it again.',
      action: 'Save HTML',
    },
    zip: {
      title: 'Source files',
      note: 'Your code and pictures, just as they are.',
      action: 'Save zip',
    },
    picture: { title: 'Picture', note: 'The canvas as you see it now.', action: 'Save PNG' },
    clip: { title: 'Animation', note: 'This run, with your clicks and keys.', action: 'Save GIF' },
  },
  anotherRun:
    'This program cannot be replayed exactly. The GIF is a new run from the beginning, with your clicks and keys, so it may turn out differently.',
  length: 'Length',
  seconds: (count: number) => `${count} seconds`,
  from: 'Starting at',
  fromStart: 'The beginning',
  fromNow: 'The frame on screen',
  making: 'Making the GIF',
  cancel: 'Cancel',
  saved: (name: string) => `Saved as “${name}”.`,
  troubles: {
    broken: 'This program cannot run yet. Mend what Problems lists, or save the zip.',
    noCanvas: 'There is no canvas to take a picture of. Run a program that draws first.',
    failed:
      'That could not be made. Check your connection and that the program runs, then try again.',
  },
  embed: 'Put it in another site',
  embedWhat: 'What to show',
  embedStep: 'This step, as it starts',
  embedProgram: 'My code',
  embedCode: 'Embed code',
  tooLargeToEmbed:
    'This is too large for an embed code. Use Save HTML, and put that page on your site.',
  openInFledge: 'Open in Fledge',
  noStep: 'This course has no such step. Check the address in the embed code.',
};
