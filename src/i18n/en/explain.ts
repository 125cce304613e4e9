import run from './explain-run';
import syntax from './explain-syntax';

// Code stands between backticks.

type Character = { character: string; meant: string; code: string };
type Size = { width: number; height: number };
type Position = Size & { x: number; y: number };

const WHY_NAN =
  'NaN comes from dividing 0 by 0, such as by a distance of 0, or from a sum with a missing value.';

const alsoNaN = (names: string[]): string =>
  names.length > 0
    ? `These were NaN by then: ${names.map((name) => `\`${name}\``).join(', ')}. `
    : '';

export default {
  advice: {
    ...syntax,
    ...run,
    lookAlikes: (sentences: string[]) =>
      `Some characters only look like code. ${sentences.join(' ')}`,
    assignInTest: () =>
      'One `=` changes a value. To ask whether two things are equal, write `===`.',
    emptyBody: (word: string) =>
      `This \`;\` ends the \`${word}\` at once, so the code after it is not part of it. Take it out.`,
    pastTheEnd: (list: string) =>
      `This loop goes one past the end of \`${list}\`. The last item is at \`length - 1\`, so use \`<\`.`,
    unusedValue: (name: string, sign: string, meant: string) =>
      `This \`${sign}\` works out an answer and then throws it away. To change \`${name}\`, write \`${meant}\`.`,
    notCalled: (name: string) =>
      `\`${name}\` is a function, and it only runs with \`()\` after it.`,
    calledNotPassed: (name: string, taker: string, mended: string) =>
      `This calls \`${name}\` once, right now. \`${taker}\` needs a function to call later, so write \`${mended}\`.`,
    chainedTest: () =>
      'JavaScript compares only two things at a time. Join two tests with `&&`, as in `0 < x && x < 400`.',
    caretForPower: () =>
      '`^` does not mean “to the power of” in JavaScript. To square a number, write `x ** 2`.',
    comparedWithNaN: () => 'Nothing is equal to `NaN`, not even `NaN`. Ask with `Number.isNaN(x)`.',
    methodAssigned: (name: string) =>
      `\`${name}\` is a function, so it takes no \`=\`. Put its values in brackets straight after its name.`,
    overwrittenByP5: (name: string, other: string) =>
      `p5 has its own \`${name}\`, and puts it in place of yours when the sketch starts. Choose another name, such as \`${other}\`.`,
    misspeltColour: (word: string, meant: string) =>
      `There is no colour called \`${word}\`. Did you mean \`${meant}\`?`,
    wideColour: (word: string, meant: string) =>
      `The colour \`${word}\` has full-width characters, which the browser cannot read. Write \`${meant}\`.`,
    unknownColour: (word: string) =>
      `There is no colour called \`${word}\`. Use an English name such as \`gold\`, or a code such as \`#ffd700\`.`,
    badHexColour: (word: string) =>
      `\`${word}\` is not a colour. After \`#\` come 3, 4, 6 or 8 characters, each from 0 to 9 or from a to f.`,
    canvasTooLong: (side: number, longest: number) =>
      `A side of this canvas is ${side} pixels. A browser may draw nothing at all on one that is longer than ${longest}. Make it smaller.`,
    canvasTooLarge: (size: Size, square: number, longest: number) =>
      `This canvas is ${size.width} × ${size.height} pixels. A browser may draw nothing at all on one with more pixels than ${square} × ${square}, or a side longer than ${longest}. Make it smaller.`,
    canvasCutOff: (size: Size, shown: number, longest: number) =>
      `This canvas is ${size.width} × ${size.height} pixels, and only the first ${shown} of a side can be shown here. Browsers themselves stop at ${longest}. For a large world, keep the canvas small and move the view with \`translate\`.`,
    misspeltString: (word: string, meant: string) =>
      `The browser does not know \`${word}\`. It is written \`${meant}\`.`,

    drewNaN: (name: string, method: string, frame: number, others: string[]) =>
      `In frame ${frame}, \`${name}\` was \`NaN\` (“not a number”), so \`${method}\` did nothing. ${alsoNaN(others)}${WHY_NAN}`,
    drewUndefined: (name: string, method: string, frame: number) =>
      `In frame ${frame}, \`${name}\` was \`undefined\`, so \`${method}\` did nothing. Check its spelling, and that it has been given a value.`,
    drewOther: (name: string, method: string, frame: number) =>
      `In frame ${frame}, \`${name}\` held something that is not a number, so \`${method}\` did nothing. Check that the values are in the right order.`,
    nanInCall: (method: string, frame: number, suspects: string[]) =>
      `In frame ${frame}, \`${method}\` was given \`NaN\` (“not a number”), so it did nothing. ${alsoNaN(suspects)}${WHY_NAN}`,
    invalidInCall: (method: string, frame: number) =>
      `In frame ${frame}, \`${method}\` did nothing, because one of its numbers was missing. Check that it has all its values, in the right order.`,
    offCanvas: ({ x, y, width, height }: Position) =>
      `Everything is drawn off the canvas. One shape is at x = ${x}, y = ${y}, but x runs from 0 to ${width}, and y from 0 at the top to ${height}.`,
    leftCanvas: ({ x, y }: Position, frame: number) =>
      `Everything has moved off the canvas. It was last in sight in frame ${frame}, and went on to x = ${x}, y = ${y}.`,
    neverPainted: () =>
      'The canvas is empty because this path is never painted. After it, call `ctx.fill()` for a shape or `ctx.stroke()` for a line.',
    erased: () =>
      'The canvas is empty because it is wiped after the drawing. Clear it first, then draw.',
    notDrawnAgain: (frame: number) =>
      `The canvas was wiped, and nothing has been drawn since frame ${frame}. Draw again after each wipe.`,
    noSize: () =>
      'The canvas is empty because what is drawn has no size. Check its width, height or radius.',
    seeThrough: () =>
      'The canvas is empty because what is drawn is completely see-through. Check its alpha.',
    sameColour: () =>
      'The canvas looks empty because the shapes are the same colour as the background. Set `fillStyle` before you draw them.',
    nothingDrawn: () =>
      'The program has not drawn any shapes yet. If you wrote a function that draws, check that something calls it.',

    wrongType: (given: string, wanted: string) =>
      `This should be of type \`${wanted}\`, but it is \`${given}\`.`,
    noSuchProperty: (name: string, type: string) =>
      `The type \`${type}\` has nothing called \`${name}\`. Check the spelling, or add it to the type.`,
    missingProperty: (name: string, type: string) =>
      `This has no \`${name}\`, and every \`${type}\` needs one.`,
    argumentCount: (wanted: string, given: string) =>
      `The number of values in these brackets should be ${wanted}, but it is ${given}.`,
    needsType: (name: string) =>
      `TypeScript needs to know what \`${name}\` is. Give it a type, as in \`${name}: number\`.`,
    mayBeMissing: (name: string, value: string) =>
      `\`${name}\` might be \`${value}\`. Test it with \`if\` before you use it.`,
    missingReturn: () =>
      'This function promises to give a value back, but it can end without a `return`.',
    notANumber: (name: string) => `\`${name}\` is not a number, so it cannot be used in this sum.`,
    readOnly: (name: string) => `\`${name}\` is marked \`readonly\`, so it cannot be changed.`,
    isPrivate: (name: string, owner: string) =>
      `\`${name}\` is private, so only code inside \`${owner}\` can use it.`,
    neverSet: (name: string) =>
      `\`${name}\` never gets a first value. Give it one here or in the constructor.`,
    otherTypeError: (message: string) => `TypeScript sees a problem here: ${message}`,
  },
  characters: {
    fullWidth: ({ character, meant }: Character) =>
      `\`${character}\` is a full-width character, and should be \`${meant}\`.`,
    curlyQuote: ({ character, meant }: Character) =>
      `\`${character}\` is a curly quote, and should be \`${meant}\`.`,
    dash: ({ character, meant }: Character) =>
      `\`${character}\` is a dash, and should be \`${meant}\`.`,
    mathsSign: ({ character, meant }: Character) =>
      `\`${character}\` is written \`${meant}\` in code.`,
    foreignLetter: ({ character, meant }: Character) =>
      `\`${character}\` is from another alphabet, and should be \`${meant}\`.`,
    wideSpace: ({ code }: Character) => `There is a full-width space (${code}).`,
    oddSpace: ({ code }: Character) => `There is an unusual space (${code}).`,
    invisible: ({ code }: Character) => `There is an invisible character (${code}).`,
  },
};
