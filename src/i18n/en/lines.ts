const count = (number: number): string => number.toLocaleString('en');

export default {
  moves: {
    previous: 'Previous line',
    next: 'Next line',
    over: 'Step over',
    nextTurn: 'Next turn',
    nextShape: 'Next shape',
  },
  tips: {
    previous: 'Go back to the line that ran before this one',
    next: 'Run the next line, going into any function that this one calls',
    over: 'Run the next line, without going into a function',
    nextTurn: 'Go to the next turn of the loop',
    nextShape: 'Go to the next line that paints. You can also click a shape on the canvas.',
  },
  runTo: 'Run to line',
  runToTip: 'You can also click a line’s number in the code',
  lineNumber: 'Line number',
  slider: 'Place in the frame',
  close: 'Close Lines',
  setUp: 'Set-up',
  frame: (frame: number) => `Frame ${frame}`,
  trace: 'Trace',
  rows: { turn: 'Turn', call: 'Call', line: 'Line' },
  nothingChanges: 'No variable changes here.',
  someRows: (shown: number, all: number) =>
    `These are ${shown} of ${count(all)} rows. Press the first or the last to see more.`,
  scopeTip: 'Show its table',
  turnOf: (turn: number, line: number) => `Turn ${turn} of the loop on line ${line}`,
  loopOver: (line: number) => `The loop on line ${line} is over`,
  loopAt: (line: number) => `The loop on line ${line}`,
  functionAt: (line: number) => `The function on line ${line}`,
  at: (line: number, file?: string) => (file ? `${file}, line ${line}` : `Line ${line}`),
  is: (name: string, value: string) => `${name} is ${value}`,
  became: (name: string, value: string) => `${name} becomes ${value}`,
  /** Goes between the things that a screen reader says. */
  pause: '. ',
  working: 'Playing your program up to this frame…',
  workingLate: (early: number) =>
    `Playing your program up to this frame… If any frame will do, Frame ${early} is quicker.`,
  earlyFrame: (early: number, paused: number) =>
    `This is frame ${early}. Frame ${paused}, where the program is paused, takes longer to open.`,
  playing: 'Lines looks inside one frame. Pause the program to choose it.',
  edited: 'Waiting for your new code to run…',
  notRun: 'The code has changed. Press Run to see its lines.',
  cannotRun: 'This code cannot run yet, so there are no lines to follow.',
  failed: 'Lines could not follow this program. A part of it may not have been fetched.',
  unrepeatable: (name: string) =>
    `This program uses ${name}, which cannot be replayed, so Lines can show only its set-up.`,
  keepsTo: (name: string) => `Only the lines about ${name} are shown.`,
  part: (from: number, until: number, total: number) =>
    `This frame is long, so it is traced in part: statements ${count(from)} to ${count(until)} of ${count(total)}.`,
  partOfMore: (from: number, until: number, total: number) =>
    `This frame is very long, so it is traced in part: statements ${count(from)} to ${count(until)} of more than ${count(total)}.`,
  threw: (line: number) => `This stops with an error on line ${line}.`,
  notReached: 'The program does not get as far as this frame.',
  noLines: 'None of your lines run here.',
  missed: (line: number) => `Line ${line} does not run here.`,
};
