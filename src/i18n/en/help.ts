import type { Details } from '../../core/verdict';

export default {
  goals: 'Goals',
  passed: 'Passed',
  notYet: 'Not yet',
  check: 'Check',
  checking: 'Checking…',
  summary: (passed: number, all: number) =>
    passed === all ? 'All done. Well played!' : `${passed} of ${all} done`,
  blocked: 'Your program cannot be played yet. Mend what Problems shows first.',
  unreachable: 'The check could not be fetched. Check your connection, then press Check again.',
  reasons: {
    error: ({ message }: Details) => `Your program stopped with an error: ${message}`,
    endless: () => 'Your program took too long, and had to be stopped.',
    missingName: ({ name }: Details) =>
      `Your program has nothing called ${name}. Check the spelling and the capitals, and keep it outside any function.`,
    nothingDrawn: () => 'Your program drew nothing.',
    timeout: () => 'Checking took too long to finish. Press Check to try again.',
    broken: () =>
      'Your program did something that the check could not follow. Compare it with the step, or open a hint.',
  },
  /** The only words that a check may put in a message's blanks. */
  blankWords: {
    left: 'left',
    right: 'right',
    top: 'top',
    bottom: 'bottom',
    first: 'first',
    last: 'last',
    tap: 'a tap',
  },
  hint: 'Hint',
  hintNumber: (number: number, all: number) => `Hint ${number} of ${all}`,
  solution: 'Solution',
  solutionIntro:
    'Green lines are in the solution. Red lines are only in your code. Nothing has been changed.',
  runBoth: 'Play both side by side',
  yours: 'Your program',
  theirs: 'The solution',
  cannotPlay: 'This program cannot be played yet.',
  take: 'Take the solution',
};
