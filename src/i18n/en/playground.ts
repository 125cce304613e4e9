export default {
  programs: 'My programs',
  firstTitle: 'My first program',
  starterComment: 'This page is yours. Change anything, or start from nothing.',
  copyTitle: (title: string) => `Copy of ${title}`,
  deletedElsewhere:
    'This program was deleted in another window. If you edit it here, it is kept after all.',
  dropHere: 'Drop a web page, a zip, scripts, pictures or data.',
  intakeFailed:
    'That could not be brought in. Check your connection, then try again. Nothing has changed.',
};
