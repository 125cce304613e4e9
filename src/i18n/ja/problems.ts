import type en from '../en/problems';

export default {
  title: '問題',
  line: (line) => `${line}行目`,
  lineInFile: (line, file) => `${file} の${line}行目`,
  error: 'エラー',
  warning: '注意',
  fix: '直す',
  keepGoing: '続ける',
  showInLines: '1行ずつ見る',
  original: 'もとのメッセージ',
  more: (count) => `ほかに${count}個あります。まず、ここにあるものを直しましょう。`,
  whyEmpty: 'どうして何も映らないの？',
  announcement: (line, advice) =>
    line ? `${line}行目に問題があります。${advice}` : `問題があります。${advice}`,
  unexplained: 'プログラムに問題があります。',
  helpMissing: '問題の説明を取得できませんでした。',
} satisfies typeof en;
