import assignment from './assignment';

/** A handout is in the pupils' language, which need not be the page's. */
export default {
  name: 'Name',
  how: 'Scan the code or open the link. When you have finished, press Hand in, and send your teacher the link or file that it gives you.',
  due: assignment.due,
  ownTask: assignment.ownTask,
};
