export default {
  share: 'Share',
  assignThis: 'Assign this',
  presenting: 'Presenting mode',
  stopPresenting: 'Stop presenting',
};
