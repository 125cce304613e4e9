import type en from '../en/class-tools';

export default {
  share: '共有',
  assignThis: '課題にする',
  presenting: '投影モード',
  stopPresenting: '投影をやめる',
} satisfies typeof en;
