/** Advice for code that cannot be read. */
export default {
  unclosedBracket: (open: string, close: string) =>
    `This \`${open}\` is never closed. It needs a \`${close}\` to match it.`,
  extraBracket: (close: string) =>
    `This \`${close}\` has nothing to close. Take it out, or add the bracket that should open it.`,
  wrongBracket: (open: string, wanted: string, found: string) =>
    `This \`${found}\` closes a \`${open}\`, so it should be \`${wanted}\`.`,
  unclosedString: (quote: string) =>
    `This text starts with \`${quote}\` and needs another \`${quote}\` to end it on the same line.`,
  apostrophe: () =>
    'An apostrophe has ended this text too soon. Put double quotes round it, as in `"it\'s"`.',
  unclosedTemplate: () => 'This text starts with a backtick and needs another backtick to end it.',
  unclosedComment: () => 'This comment starts with `/*` and needs a `*/` to end it.',
  declaredTwice: (name: string) =>
    `\`${name}\` has been made already. To change it, leave out \`let\` or \`const\`. For something new, choose another name.`,
  returnOutside: () =>
    '`return` only works inside a function. Look for a `}` that ends the function too soon.',
  breakOutside: (word: string) =>
    `\`${word}\` only works inside a loop. To leave a function early, use \`return\`.`,
  awaitOutside: () => '`await` only works inside a function that is marked `async`.',
  cannotAssign: () =>
    'The left of `=` must be the name of the thing to change, as in `x = x + 1`. To compare two things, use `===`.',
  misspeltKeyword: (word: string, meant: string) =>
    `JavaScript does not know the word \`${word}\`. It is written \`${meant}\`.`,
  missingComma: () => 'Something is missing after this. Items in a list need a comma between them.',
  missingValue: (sign: string) => `Something has to come after this \`${sign}\`.`,
  unfinished: () => 'The program ends in the middle of something. Finish the last line.',
  strayElse: () =>
    'This `else` has no `if`. It must come straight after the `}` of one, with no `;` in between.',
  unexpected: (token: string) =>
    `JavaScript did not expect \`${token}\` here. Look just before it for something missing, or something extra.`,
  backwardsSign: (found: string, meant: string) =>
    `The signs in \`${found}\` are the wrong way round. Write \`${meant}\`.`,
  reservedWord: (word: string) =>
    `JavaScript keeps the word \`${word}\` for itself. Choose another name.`,
  nameStartsWithDigit: (name: string) =>
    `A name cannot start with a digit, so \`${name}\` will not do. Put the digit at the end.`,
  brokenName: (name: string, joined: string) =>
    `A name must be one word, with no space or dash. Try \`${joined}\` for \`${name}\`.`,
  constWithoutValue: (name: string) =>
    `A \`const\` needs its value straight away. Give \`${name}\` one with \`=\`, or use \`let\`.`,
  otherLanguage: (word: string) =>
    `\`${word}\` belongs to other languages. JavaScript makes a variable with \`let\`.`,
  wordForSign: (word: string, sign: string) => `JavaScript writes \`${word}\` as \`${sign}\`.`,
  testNeedsBrackets: () => 'A test needs round brackets, as in `if (x > 400)`.',
  elseWithTest: () => '`else` takes no test of its own. To test something more, write `else if`.',
  forNeedsSemicolons: () =>
    'A `for` loop has three parts with `;` between them, as in `for (let i = 0; i < 5; i++)`.',
  numberTouchesName: (found: string) =>
    `In \`${found}\`, a number runs into letters. To multiply, put \`*\` between them. Numbers take no units.`,
  letterForTimes: (letter: string) =>
    `To multiply, JavaScript uses \`*\`, and not the letter \`${letter}\`.`,
  hashComment: () => 'A comment in JavaScript starts with `//`.',
  equalsInObject: () =>
    'Inside an object, a name and its value are joined by `:`, as in `{ x: 10 }`.',
  semicolonInObject: () =>
    'The parts of an object have commas between them, as in `{ x: 10, y: 20 }`.',
};
