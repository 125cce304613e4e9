export default {
  title: 'Changes that stayed behind',
  intro: 'Nothing is lost. Each is still where you wrote it, and you can copy it into this step.',
  inStep: (title: string) => `In “${title}”`,
  goThere: 'Open that step',
  removed: 'You took this out',
  reasons: {
    clash: 'This step has different code in that place.',
    unfinished: 'That step’s goals did not pass with this, so the lesson’s code is used.',
    error: 'This step’s program would stop with an error.',
    solves: 'This step’s goals would pass before you had begun.',
    blocks: 'This would get in the way of this step’s goals.',
    frozen: 'That program may have frozen last time, so this was not tried.',
    untried: 'There were too many changes to try them all.',
    late: 'You went back to that step after you had begun a later one, which keeps its own code.',
  },
};
