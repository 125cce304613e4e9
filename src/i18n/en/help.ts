export default {
  task: 'Your task',
  moreToRead: 'More to read',
  goals: 'Goals',
  passed: 'Passed',
  notYet: 'Not yet',
  check: 'Check',
  checking: 'Checking…',
  summary: (passed: number, all: number) =>
    passed === all ? 'All done. Well played!' : `${passed} of ${all} done`,
  blocked: 'Your program cannot be played yet. Mend what Problems shows first.',
  unreachable: 'The check could not be fetched. Check your connection, then press Check again.',
  hint: 'Hint',
  hintNumber: (number: number, all: number) => `Hint ${number} of ${all}`,
  solution: 'Solution',
};
