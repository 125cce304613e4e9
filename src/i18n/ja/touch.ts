import type en from '../en/touch';

export default {
  symbols: '記号',
  moreSymbols: 'ほかの記号',
} satisfies typeof en;
