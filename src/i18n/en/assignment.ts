export default {
  title: 'Assignment',
  loading: 'Opening the assignment…',
  due: (day: Date) =>
    `Due ${day.toLocaleDateString('en-GB', { weekday: 'long', day: 'numeric', month: 'long' })}`,
  left: (left: number, all: number) =>
    left === 0
      ? 'All done. Time to hand in!'
      : `${left} of ${all} ${all === 1 ? 'step' : 'steps'} left`,
  done: 'Done',
  toDo: 'To do',
  lost: (count: number) =>
    `${count === 1 ? 'One step' : `${count} steps`} of this assignment ${count === 1 ? 'is' : 'are'} not in this site’s course. Tell your teacher.`,
  ownTask: 'From your teacher',
  handIn: 'Hand in',
  name: 'Your name',
  nameHelp: 'Write it as your teacher knows it, and the same way each time.',
  unfinished: (count: number) =>
    `You have ${count === 1 ? '1 step' : `${count} steps`} left. You can hand in now, and again later.`,
  make: 'Make my hand-in',
  send: 'One more thing: send this to your teacher, as a link or a file. Fledge does not send it for you.',
  holds: 'It holds your name, your code for each step, and which hints and solutions you opened.',
};
