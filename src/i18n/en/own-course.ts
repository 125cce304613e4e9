export default {
  summary: 'Read a little, change the code beside it, and see what happens.',
  footer: 'Made with Fledge.',
  licencesHeading: 'Licences',
  licences: 'Fledge and the libraries in this site are free software. Read their licences.',
};
