import type en from '../en/help';

export default {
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
  reasons: {
    error: ({ message }) => `プログラムがエラーで止まりました：${message}`,
    endless: () => 'プログラムに時間がかかりすぎたので、止めました。',
    missingName: ({ name }) =>
      `プログラムに ${name} という名前のものがありません。つづりと大文字・小文字を確かめ、関数の外に置きましょう。`,
    nothingDrawn: () => 'プログラムは何も描きませんでした。',
    timeout: () => 'チェックに時間がかかりすぎました。「チェック」を押して、もう一度試しましょう。',
    broken: () =>
      'プログラムの動きを、チェックで追いきれませんでした。ステップの説明と見比べるか、ヒントを開いてみましょう。',
  },
  blankWords: {
    left: '左',
    right: '右',
    top: '上',
    bottom: '下',
    first: '最初',
    last: '最後',
    tap: 'タップ',
  },
  hint: 'ヒント',
  hintNumber: (number, all) => `ヒント ${number}/${all}`,
  solution: '解答',
  solutionIntro:
    '緑の行は解答にある行、赤の行はあなたのコードだけにある行です。コードはまだ何も変えていません。',
  runBoth: '並べて再生',
  yours: 'あなたのプログラム',
  theirs: '解答',
  cannotPlay: 'このプログラムは、まだ動かせません。',
  take: '解答を使う',
} satisfies typeof en;
