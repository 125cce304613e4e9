export default {
  tagline: 'Learn to program motion',
  description:
    'A free course that starts with one line of code and ends with flocks, a snake, a shooter and 50,000 boids. Every step runs in your browser.',
  siteNavigation: 'Site',
  language: 'Language',
  untranslated: 'This step has not been translated yet, so it is in English.',
  course: 'Course',
  playground: 'Playground',
  teach: 'Teach',
  progress: 'My work',
  glossary: 'Glossary',
  search: 'Search',
  searchHint: 'A word or an idea, such as gravity or atan2',
  searchUnreachable:
    'The search could not be fetched. Check your connection, then reload the page.',
  found: (count: number) =>
    count === 0 ? 'Nothing found. Try fewer or shorter words.' : `${count} found`,
  glossaryIntro: 'The words that the course uses, in plain terms.',
  credits: 'Credits',
  heroTitle: 'Make things move.',
  heroText:
    'Each of these birds follows three small rules, and none of them is in charge. Start with your very first line of code, and by lesson 12 you will have written a flock of your own.',
  start: 'Start the first lesson',
  continue: 'Continue',
  flockLabel: 'A flock of birds wheeling across the night sky',
  pause: 'Pause',
  play: 'Play',
  promises: [
    [
      'No experience needed',
      'One idea at a time, in plain words, with the code running beside it.',
    ],
    [
      'Help when you are stuck',
      'Fledge watches what your program does, and tells you what it saw.',
    ],
    [
      'Nothing to sign up for',
      'No account, no adverts, no tracking. Your work stays in your browser.',
    ],
  ],
  chapter: (number: number) => `Chapter ${number}`,
  minutes: (count: number) => `${count} min`,
  stepsDone: (done: number, all: number) => `${done} of ${all} steps done`,
  lessonNumber: (number: number) => `Lesson ${number}`,
  stepOf: (number: number, all: number) => `Step ${number} of ${all}`,
  steps: 'Steps',
  done: 'done',
  previous: 'Previous',
  next: 'Next',
  lessonEnd:
    'School computers are often wiped. Save your work to a file, and you can load it anywhere.',
  saveWork: 'Save my work',
  needsJavaScript: 'Switch JavaScript on to edit and run the code.',
  footer: 'Free and open, under the MIT licence.',
  notFound: 'There is no page here',
  notFoundText: 'The link may have been cut short, or the page may have moved.',
};
