import type en from '../en/touch';

export default {
  symbols: '기호',
  moreSymbols: '기호 더 보기',
} satisfies typeof en;
