const count = (many: number, one: string): string => `${many} ${one}${many === 1 ? '' : 's'}`;

export default {
  title: 'Experiment',
  intro:
    'An experiment runs your program many times, out of sight, and changes one number each time. A seed picks the random numbers, so each seed is a different roll of the dice. Try several, and you can tell what the number does from what luck does.',
  /** `{name}` is a blank, and a line may break only at `|`. */
  sentences: [
    'Change {number}',
    'from {from}|to {to}|in steps of {step}',
    'Run each with {seeds} seeds,|for {frames} frames',
    'Measure {measure}|{when}',
  ],
  labels: {
    plan: 'What to try',
    number: 'Number to change',
    from: 'From',
    to: 'To',
    step: 'In steps of',
    seeds: 'Seeds',
    frames: 'Frames',
    measure: 'What to measure',
    when: 'When to measure',
  },
  numberChoice: (name: string, now: string, line: number) => `${name}, line ${line} (now ${now})`,
  atCaret: (file: string) => `At your cursor, in ${file}`,
  groups: { flock: 'The flock', lengths: 'How many in a list', numbers: 'Numbers' },
  measureTip: 'For a number that is not here, plot it in Values first',
  when: { end: 'at the end', mean: 'as a mean of all frames' },
  noNumbers: 'There is no number in your code to change. Try a line such as const speed = 2;',
  noMeasures:
    'There is nothing to measure yet. Keep a number or a list in a variable outside any function.',
  notRun: 'Run your program first, so that there is something to measure.',
  mistakes: {
    notNumber: (_: string) => 'Type a number in this box, such as 20 or 0.5.',
    tooManyDigits: (most: string) => `Use at most ${most} digits on each side of the point.`,
    noStep: (_: string) => 'Steps of 0 would never get there. Make the step bigger.',
    stepTooLarge: (_: string) => 'That step is bigger than the whole range. Make it smaller.',
    tooManyValues: (most: string) =>
      `That makes more than ${most} values. Make the step bigger, or the range smaller.`,
    seeds: (most: string) => `The number of seeds must be a whole number from 1 to ${most}.`,
    tooManyRuns: (most: string) => `That makes more than ${most} runs. Use fewer seeds or values.`,
    frames: (most: string) => `The number of frames must be a whole number from 0 to ${most}.`,
  },
  start: 'Start',
  size: (values: number, seeds: number) =>
    `${count(values, 'value')} × ${count(seeds, 'seed')} = ${count(values * seeds, 'run')}`,
  status: {
    running: (done: number, all: number) => `${done} of ${count(all, 'run')}`,
    done: (done: number, _all: number) => `Finished ${count(done, 'run')}`,
    cancelled: (done: number, all: number) => `Cancelled after ${done} of ${count(all, 'run')}`,
    broken: (_done: number, _all: number) =>
      'Your code has a mistake that stops it from running. Close this, mend it, and start again.',
    unavailable: (_done: number, _all: number) =>
      'The runs could not go on. This is not your code’s fault. Check your connection, then press Start.',
  },
  outdated: 'Your code has changed since these runs. Press Start to try the new code.',
  unrepeatable: (name: string) =>
    `This program uses ${name}, which cannot be replayed, so a run may go differently when you play it.`,
  endTitle: (measure: string, frames: number) => `${measure} after ${count(frames, 'frame')}`,
  meanTitle: (measure: string, frames: number) => `${measure}, mean of ${count(frames, 'frame')}`,
  chartLabel: (measure: string, number: string) =>
    `A chart of ${measure}, for each value of ${number}. The table below has the same runs.`,
  pictureTitle: (number: string, measure: string, seeds: number) =>
    `What ${number} does to ${measure} (${count(seeds, 'seed')})`,
  legend: { run: 'One run', ended: 'Ended early', failed: 'No number' },
  mean: 'Mean',
  seed: (seed: number) => `Seed ${seed}`,
  columns: { seed: 'Seed', frames: 'Frames played', note: 'Note' },
  choose: 'Choose a run to watch it.',
  saveCsv: 'Save CSV',
  savePicture: 'Save picture',
  run: (name: string, value: number, seed: number) => `${name} = ${value}, seed ${seed}`,
  play: (run: string, outcome: string) => `Play ${run}: ${outcome}`,
  /** `frame` is the last that was finished. */
  marks: {
    threw: (frame: number) => `Stopped with an error after ${count(frame, 'frame')}`,
    stuck: (_frame: number) => 'Got stuck, and had to be stopped',
    asks: (_frame: number) => 'Stopped to ask a question',
    notNumber: (_frame: number) => 'The measure was NaN or Infinity',
    missing: (_frame: number) => 'There was nothing to measure at the end',
    ended: (frame: number) => `Ended by itself after ${count(frame, 'frame')}`,
  },
  moreMarked: (more: number) => `…and ${more} more.`,
  leftOutOfMean: 'Runs marked ✕ are left out of the mean.',
  played: {
    playing: (run: string, outcome: string) => `Playing ${run}: ${outcome}.`,
    unchanged: 'Your code is as it was.',
    numberChanged: (file: string, line: number) => `That value is now on line ${line} of ${file}.`,
    codeChanged: 'The editor now has that run’s code. Yours is in History.',
    showEnd: 'Go to its end',
  },
};
