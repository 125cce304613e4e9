export default {
  title: 'My work',
  intro:
    'Your work is kept in this browser and nowhere else. Save it to a file to take it to another computer.',
  fileHeading: 'Take it with you',
  save: 'Save my work to a file',
  load: 'Load a file',
  loadNote:
    'Loading adds to what is here. If a step has two versions, the older goes into its History.',
  loaded: (count: number) => `Loaded ${count} ${count === 1 ? 'step' : 'steps'}.`,
  faults: {
    refused: 'This browser would not store that. Its storage may be full or switched off.',
    nameTaken: 'Someone here already has that name.',
    tooLarge: 'That file is over 400 MB, so it is not one that Fledge saved. Nothing has changed.',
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
  unnamed: 'No name yet',
  yourName: 'Your name',
  rename: 'Save name',
  newName: 'Someone else’s name',
  add: 'Start clean',
  erase: 'Erase my work',
  eraseQuestion: 'Erase all of your work from this browser? This cannot be undone.',
  lessonsHeading: 'Lessons',
};
