export default {
  title: 'My work',
  intro:
    'Your work is kept in this browser and nowhere else. Save it to a file to take it to another computer.',
  fileHeading: 'Take it with you',
  save: 'Save my work to a file',
  load: 'Load a file',
  loadNote:
    'Loading adds to what is here. If a step has two versions, the older goes into its History.',
  loaded: (count: number, name: string) =>
    `Loaded ${count} ${count === 1 ? 'step' : 'steps'}${name && ` into ${name}’s work`}.`,
  whoseFile: (name: string) => `This file is ${name}’s work. Nothing has been loaded yet.`,
  namelessFile: 'This file has no name on it, so it may not be yours. Nothing has been loaded yet.',
  openAs: (name: string) => `Open as ${name}`,
  addToMine: 'Add it to my work',
  cancel: 'Cancel',
  undo: 'Undo',
  undone: 'Undone.',
  faults: {
    refused: 'This browser would not store that. Its storage may be full or switched off.',
    notErased: 'This browser could not erase all of the work. Try again.',
    notUndone: 'This browser could not undo all of that. Its storage may be full. Try again.',
    notRead:
      'This browser would not read its stored work, so the file may not have all of it. Reload this page and save again.',
    nameTaken: 'Someone here already has that name.',
    tooLarge: 'That file is over 400 MB, which is more than Fledge can load. Nothing has changed.',
    notUtf8:
      'That file is not UTF-8 text. Another program may have saved it again, so try the original. Nothing has changed.',
    notProgress: 'That is not a Fledge progress file. Nothing has changed.',
    damaged: 'That file is damaged or cut short. Nothing has changed.',
    newer:
      'That file comes from a newer Fledge. Reload this page and try again. Nothing has changed.',
  },
  learnersHeading: 'Who is learning?',
  learnersNote:
    'Sharing this computer? Each name has its own work. There are no passwords, so anyone here can pick any name.',
  yourName: 'Your name',
  rename: 'Save name',
  newName: 'Someone else’s name',
  add: 'Start clean',
  erase: 'Erase my work',
  eraseQuestion: (name: string) =>
    `Erase all ${name ? `of ${name}’s work` : 'the work under “No name yet”'} from this browser?`,
  erased: (name: string) =>
    `${name ? `${name}’s` : 'Your'} work is erased. You can undo this until you do something else here, or leave.`,
  lessonsHeading: 'Lessons',
};
