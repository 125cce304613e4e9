const count = (number: number, one: string): string => `${number} ${one}${number === 1 ? '' : 's'}`;

export default {
  title: 'Teach',
  intro:
    'Choose the work, and give your class one link. They hand in a link of their own. Nobody needs an account, and nothing is sent to a server.',
  sections: 'For teachers',
  assign: 'Assign',
  review: 'Review',
  guide: 'Guide',
  unsaved:
    'This browser is not saving anything. What is on this page will be gone when you close it.',

  yours: 'Your assignments',
  showLink: 'Show link',
  change: 'Change',
  copy: 'Copy',
  delete: 'Delete',
  deleted: (title: string) => `“${title}” is off this list. Its link still works.`,
  undo: 'Undo',
  copyOf: (title: string) => `${title} (copy)`,
  size: (steps: number) => count(steps, 'step'),

  newAssignment: 'A new assignment',
  changing: 'Change this assignment',
  changingNote:
    'A link never changes, so give your class the new one. Their work so far carries over.',
  startAgain: 'Start a new one',
  chooseWork: 'Lessons and steps',
  stepsIn: (lesson: string) => `Steps in ${lesson}`,
  chosenOf: (chosen: number, all: number) =>
    chosen > 0 ? `${chosen} of ${all} steps` : count(all, 'step'),
  total: (steps: number, minutes: number) =>
    minutes > 0 ? `${count(steps, 'step')}, about ${minutes} minutes` : count(steps, 'step'),
  nothingChosen: 'Choose a lesson or a step, or add a task of your own.',
  assignmentTitle: 'Title',
  note: 'Note for the class',
  due: 'Due date',
  language: 'Language',
  hints: 'Offer hints',
  solutions: 'Offer solutions',
  ownTask: (number: number) => `Your own task ${number}`,
  addTask: 'Add a task of your own',
  removeTask: 'Remove this task',
  taskTitle: 'Task title',
  taskText: 'What to do',
  taskStarter: 'Starter code',
  make: 'Make the link',

  project: 'Show on the projector',
  classroom: 'Google Classroom',
  teams: 'Microsoft Teams',
  tryIt: 'Try it as a pupil',
  print: 'Print a handout',
  embed: 'Put it in a web page',
  embedCode: 'Iframe code',
};
