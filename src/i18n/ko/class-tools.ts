import type en from '../en/class-tools';

export default {
  share: '공유',
  assignThis: '과제로 내기',
  presenting: '발표 모드',
  stopPresenting: '발표 끝내기',
} satisfies typeof en;
