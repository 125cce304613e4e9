import type en from '../en/help';

export default {
  task: '課題',
  moreToRead: '続きを読む',
  goals: '目標',
  passed: 'クリア',
  notYet: 'まだ',
  check: 'チェック',
  checking: 'チェック中…',
  summary: (passed, all) =>
    passed === all ? '全部クリア。おみごと！' : `${all}個中${passed}個クリア`,
  blocked: 'プログラムをまだ動かせません。先に「問題」に出ているところを直しましょう。',
  unreachable:
    'チェックに必要なものを取得できませんでした。接続を確かめてから、もう一度「チェック」を押してください。',
  hint: 'ヒント',
  hintNumber: (number, all) => `ヒント ${number}/${all}`,
  solution: '解答',
} satisfies typeof en;
