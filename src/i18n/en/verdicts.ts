import type { Details } from '../../core/verdict';

export default {
  reasons: {
    error: ({ message }: Details) => `Your program stopped with an error: ${message}`,
    endless: () => 'Your program took too long, and had to be stopped.',
    missingName: ({ name }: Details) =>
      `Your program has nothing called ${name}. Check the spelling and the capitals, and keep it outside any function.`,
    nothingDrawn: () => 'Your program drew nothing.',
    errorInTest: ({ message, tried }: Details) =>
      `The check tried your program with ${tried ?? 'values of its own'}, and it stopped with an error: ${message}`,
    apart: ({ frame, own, wanted }: Details) =>
      `${frame ? `You and the ghost part in frame ${frame}. ` : ''}Your shape’s centre is at ${own}, and the ghost’s is at ${wanted}.`,
    missing: ({ frame, wanted }: Details) =>
      `${frame ? `In frame ${frame}, the` : 'The'} ghost has a shape centred at ${wanted}, and you have none for it.`,
    extra: ({ frame, own }: Details) =>
      `${frame ? `In frame ${frame}, you` : 'You'} have a shape centred at ${own} that the ghost does not have.`,
    size: ({ frame, own }: Details) =>
      `${frame ? `In frame ${frame}, your` : 'Your'} shape at ${own} is in the right place, but its size or outline is not the ghost’s.`,
    colour: ({ frame, own }: Details) =>
      `${frame ? `In frame ${frame}, your` : 'Your'} shape at ${own} is in the right place, but has another colour.`,
    smear: () =>
      'It moves like the ghost, but leaves a smear, because the old picture is not wiped.',
    wrongPlace: ({ x, y, gap }: Details) => `It is at (${x}, ${y}), ${gap} pixels from the guess.`,
    wrongOutput: ({ answer }: Details) => `The program prints: ${answer}`,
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
};
