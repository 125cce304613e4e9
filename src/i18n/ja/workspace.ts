import type en from '../en/workspace';

export default {
  code: 'コード',
  output: '出力',
  text: 'レッスン',
  canvas: 'キャンバス',
  files: 'ファイル',
  run: '実行',
  runKeys: 'Ctrl+Enter または ⌘+Enter',
  reset: 'リセット',
  export: '書き出し',
  more: 'その他',
  runAsYouType: 'ライブ：入力に合わせて更新',
  history: '履歴',
  enlarge: 'キャンバスを大きくする',
  shrink: 'キャンバスを小さくする',
  ok: 'OK',
  close: '閉じる',
  dismiss: '閉じる',
  undo: '元に戻す',
  console: 'コンソール',
  consoleEmpty: 'プログラムが出力した文字は、ここに表示されます。',
  omitted: (count) => `${count.toLocaleString('ja')}行を省略`,
  stale: '最後に動いたプログラムを表示中',
  frameCost: (ms) => `${ms} ms/フレーム`,
  downloading: 'TypeScriptのコンパイラーを取得しています。最初の1回だけです。',
  esbuildBlocked:
    'このネットワークは、TypeScriptのコンパイラー（esbuild.wasm）をブロックしています。JavaScriptは動きます。',
  editorBlocked: 'エディターを取得できませんでした。',
  partMissing: 'この部分を取得できませんでした。',
  tryAgain: 'もう一度試す',
  opening: 'このステップを開いています…',
  notOpened:
    '前のコードをこのステップに引きつげませんでした。コードは書いたステップに残っています。接続を確かめてから、もう一度試してください。',
  openStarter: '引きつがずに始める',
  unsaved: 'このブラウザーには、記録が保存されません。ページを離れる前にダウンロードしてください。',
  download: '記録をダウンロード',
  notices: {
    notRun:
      '前回このプログラムは固まったようなので、まだ動かしていません。コードを直すか、「実行」を押してください。',
    lessonChanged:
      '前に取り組んだあとで、このステップが更新されました。「リセット」を押すと新しい最初のコードになり、あなたのコードは「履歴」に残ります。',
    keptLiterals:
      'このステップでは、あなたが自分なりに書いた行が変わります。そのため、レッスンの行にあなたの色と数を入れてあります。あなたのコードは前のステップに残っています。',
    usedStarter:
      'あなたのコードとこのステップの変更がうまく合わなかったので、レッスンの最初のコードにしました。あなたのコードは前のステップに残っています。',
    solvedForYou:
      '前のステップの目標がまだだったので、その解答から始めます。あなたが書いたコードは、前のステップに残っています。',
  },
  replaced: {
    reset: '最初のコードに戻しました。あなたのコードは「履歴」にあります。',
    solution: '解答に置きかえました。あなたのコードは「履歴」にあります。',
    other: '前のコードは「履歴」にあります。',
  },
  historyEmpty: 'まだ何もありません。コードが置きかえられるたびに、ここに残ります。',
  historyIntro: '戻すと、緑の行が加わり、赤の行がなくなります。',
  restore: 'このコードに戻す',
  reasons: {
    reset: 'リセットする前',
    solution: '解答を使う前',
    otherTab: '別のタブから',
    restored: 'ほかのコードに戻す前',
    loaded: 'ファイルを読みこんだときに保管',
    replaced: 'ほかのコードを開く前',
  },
  noDifference: '今のコードと同じです。',
} satisfies typeof en;
