export default {
  code: 'Code',
  output: 'Output',
  text: 'Lesson',
  canvas: 'Canvas',
  files: 'Files',
  run: 'Run',
  runKeys: 'Ctrl+Enter or ⌘+Enter',
  reset: 'Reset',
  export: 'Export',
  more: 'More',
  runAsYouType: 'Live: update as I type',
  history: 'History',
  enlarge: 'Enlarge the canvas',
  shrink: 'Shrink the canvas',
  ok: 'OK',
  close: 'Close',
  dismiss: 'Dismiss',
  undo: 'Undo',
  console: 'Console',
  consoleEmpty: 'What your program prints appears here.',
  omitted: (count: number) =>
    `${count.toLocaleString('en')} ${count === 1 ? 'line' : 'lines'} left out`,
  stale: 'Showing your last working program',
  frameCost: (ms: string) => `${ms} ms a frame`,
  downloading: 'Fetching the TypeScript compiler. This happens only once.',
  esbuildBlocked:
    'This network has blocked the TypeScript compiler (esbuild.wasm). JavaScript still runs.',
  editorBlocked: 'The editor could not be fetched.',
  partMissing: 'This part could not be fetched.',
  tryAgain: 'Try again',
  opening: 'Opening this step…',
  notOpened:
    'Your code could not be brought into this step. It is still on the step where you wrote it. Check your connection, then try again.',
  openStarter: 'Start without my changes',
  unsaved: 'This browser is not saving your work. Download it before you leave.',
  download: 'Download my work',
  notices: {
    notRun:
      'This program may have frozen last time, so it has not been started. Mend it, or press Run.',
    lessonChanged:
      'This step has been updated since you worked on it. Reset gives you the new starter, and keeps your code in History.',
    keptLiterals:
      'This step changes lines that you wrote your own way, so it uses the lesson’s lines with your colours and numbers. Your code is still on the step before.',
    usedStarter:
      'Your code and this step’s changes did not fit together, so this is the lesson’s starter. Your code is still on the step before.',
    solvedForYou:
      'The last step’s goals had not passed, so this step uses its solution. Your attempt is still there.',
  },
  replaced: {
    reset: 'Back to the starter. Your code is in History.',
    solution: 'You took the solution. Your code is in History.',
    other: 'Your earlier code is in History.',
  },
  historyEmpty: 'Nothing here yet. Whenever your code is replaced, it is kept here.',
  historyIntro: 'Green lines would come back, and red lines would go.',
  restore: 'Bring this back',
  reasons: {
    reset: 'Before Reset',
    solution: 'Before taking the solution',
    otherTab: 'From another tab',
    restored: 'Before bringing back other code',
    loaded: 'Set aside when a file was loaded',
    replaced: 'Before other code was opened',
  },
  noDifference: 'This is the same as your code.',
};
