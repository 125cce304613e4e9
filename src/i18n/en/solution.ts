export default {
  intro:
    'Green lines are in the solution. Red lines are only in your code. Nothing has been changed.',
  projectIntro:
    'Green lines are what our example adds in this step. Read them for ideas, and keep your own program. Taking the solution puts yours in History.',
  runBoth: 'Play both side by side',
  yours: 'Your program',
  theirs: 'The solution',
  cannotPlay: 'This program cannot be played yet.',
  take: 'Take the solution',
};
