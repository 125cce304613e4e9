// Code stands between backticks.

export default {
  name: 'Ask the program',
  tip: 'Type a name or a sum, such as x + 1, and press Enter. Up brings back earlier questions.',
  send: 'Ask',
  frame: (frame: number) => `Frame ${frame}`,
  stoppedAt: (frame: number) => `Stopped at frame ${frame}`,
  inCopy: 'tried on a copy',
  replaying: 'Playing a copy to this frame',
  cancel: 'Cancel',
  cancelled: 'Cancelled.',
  notCode: 'That cannot be read as code. Ask with a name or a sum, such as `x` or `x > 400`.',
  unknown: (name: string) =>
    `Nothing in this program is called \`${name}\`. Ask with a name from your code.`,
  local: (name: string, line: number) =>
    `\`${name}\` is made on line ${line}, and is gone once its function or loop ends. To see it, use \`console.log\` there, or Lines.`,
  notMadeYet: 'The program stopped before it reached the line that makes this name.',
  constant: 'That name was made with `const`, so it cannot change. To compare, use `===`.',
  nothingIn: (name: string, value: string) =>
    `\`${name}\` is \`${value}\`, so there is nothing inside it to look at.`,
  somethingMissing: 'This looks inside a value that is not there. Ask about each part by itself.',
  threw: (message: string) => `This question ended in an error: ${message}`,
  cutShort: 'This question did not finish, so it was stopped. Your program has not been touched.',
  unrepeatable: (name: string) =>
    `This question needs a copy of the program, and \`${name}\` cannot be replayed to make one. You can still ask for names and sums.`,
  programCutShort:
    'The program was stopped halfway, so it can run nothing for this question. You can still ask for names and sums.',
  noCopy: 'No answer came for this frame. Try asking again.',
  noProgram: 'No program is running. Mend any problems, and press Run.',
  notDownloaded:
    'The part that answers could not be downloaded. Check your connection, and ask again.',
};
