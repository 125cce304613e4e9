import type en from '../en/lines';

const count = (number: number): string => number.toLocaleString('ja');

export default {
  moves: {
    previous: '前の行',
    next: '次の行',
    over: '関数をまたぐ',
    nextTurn: '次の周',
    nextShape: '次の図形',
  },
  tips: {
    previous: 'ひとつ前に実行した行に戻る',
    next: '次の行を実行する（関数を呼ぶときは、その中に入る）',
    over: '関数の中には入らずに、次の行を実行する',
    nextTurn: 'ループの次の周へ進む',
    nextShape: '次に図形を描く行へ進む。キャンバスの図形をクリックしても選べます。',
  },
  runTo: 'この行まで進む',
  runToTip: 'コードの行番号をクリックしても進めます',
  lineNumber: '行番号',
  slider: 'フレームの中の位置',
  close: '「1行ずつ」を閉じる',
  setUp: '準備',
  frame: (frame) => `フレーム ${frame}`,
  trace: 'トレース',
  rows: { turn: '周', call: '呼び出し', line: '行' },
  nothingChanges: 'ここでは、どの変数も変わりません。',
  someRows: (shown, all) =>
    `${count(all)}行のうち${shown}行を表示しています。最初か最後の行を押すと、続きが見られます。`,
  scopeTip: 'この表を見る',
  turnOf: (turn, line) => `${line}行目のループの${turn}周目`,
  loopOver: (line) => `${line}行目のループは終わり`,
  loopAt: (line) => `${line}行目のループ`,
  functionAt: (line) => `${line}行目の関数`,
  at: (line, file) => (file ? `${file} の${line}行目` : `${line}行目`),
  is: (name, value) => `${name} は ${value}`,
  became: (name, value) => `${name} は ${value} になります`,
  pause: '。',
  working: 'このフレームまで再現しています…',
  workingLate: (early) =>
    `このフレームまで再現しています… どのフレームでもよければ、「フレーム ${early}」ならすぐに開きます。`,
  earlyFrame: (early, paused) =>
    `これはフレーム ${early} です。一時停止しているフレーム ${paused} は、開くのに少し時間がかかります。`,
  playing: '「1行ずつ」は、1つのフレームの中を見る道具です。見たいところで一時停止しましょう。',
  edited: '新しいコードが動くのを待っています…',
  notRun: 'コードが変わりました。「実行」を押すと、1行ずつ見られます。',
  cannotRun: 'このコードはまだ動かないので、たどれる行がありません。',
  failed: 'このプログラムをたどれませんでした。必要な部品を取得できなかったのかもしれません。',
  unrepeatable: (name) =>
    `このプログラムは、再現できない ${name} を使っています。そのため、見られるのは準備の部分だけです。`,
  keepsTo: (name) => `${name} についての行だけを表示しています。`,
  part: (from, until, total) =>
    `長いフレームなので、一部だけをたどっています（${count(total)}個の文のうち、${count(from)}〜${count(until)}番目）。`,
  partOfMore: (from, until, total) =>
    `とても長いフレームなので、一部だけをたどっています（${count(total)}個より多い文のうち、${count(from)}〜${count(until)}番目）。`,
  threw: (line) => `${line}行目のエラーで止まります。`,
  notReached: 'プログラムは、このフレームまで進みません。',
  noLines: 'ここでは、あなたの書いた行は実行されません。',
  missed: (line) => `ここでは、${line}行目は実行されません。`,
} satisfies typeof en;
