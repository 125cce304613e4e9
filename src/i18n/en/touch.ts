export default {
  symbols: 'Symbols',
  moreSymbols: 'More symbols',
};
