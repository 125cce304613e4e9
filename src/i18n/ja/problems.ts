import type en from '../en/problems';

export default {
  title: '問題',
  line: (line) => `${line}行目`,
  lineInFile: (line, file) => `${file} の${line}行目`,
  error: 'エラー',
  warning: '注意',
  fix: '直す',
  original: 'もとのメッセージ',
  more: (count) => `ほかに${count}個あります。まず、ここにあるものを直しましょう。`,
  whyEmpty: 'どうして何も映らないの？',
  announcement: (line, advice) =>
    line ? `${line}行目に問題があります。${advice}` : `問題があります。${advice}`,
  helpMissing:
    'プログラムに問題がありますが、説明を読みこめませんでした。接続を確かめてから、ページを再読みこみしてください。',
} satisfies typeof en;
