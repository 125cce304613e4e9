import type en from '../en/verdicts';

export default {
  reasons: {
    error: ({ message }) => `プログラムがエラーで止まりました：${message}`,
    endless: () => 'プログラムに時間がかかりすぎたので、止めました。',
    missingName: ({ name }) =>
      `プログラムに ${name} という名前のものがありません。つづりと大文字・小文字を確かめ、関数の外に置きましょう。`,
    nothingDrawn: () => 'プログラムは何も描きませんでした。',
    errorInTest: ({ message, tried }) =>
      `チェックが${tried ? ` ${tried} ` : '独自の値'}で試したところ、プログラムがエラーで止まりました：${message}`,
    apart: ({ frame, own, wanted }) =>
      `${frame ? `フレーム ${frame} でゴーストとずれます。` : ''}あなたの図形の中心は ${own} に、ゴーストの図形の中心は ${wanted} にあります。`,
    missing: ({ frame, wanted }) =>
      `${frame ? `フレーム ${frame} で、` : ''}ゴーストには ${wanted} を中心とする図形がありますが、それに当たる図形がありません。`,
    extra: ({ frame, own }) =>
      `${frame ? `フレーム ${frame} で、` : ''}ゴーストにはない図形が ${own} にあります。`,
    size: ({ frame, own }) =>
      `${frame ? `フレーム ${frame} で、` : ''}${own} の図形は、位置は合っていますが、大きさか形がゴーストとちがいます。`,
    colour: ({ frame, own }) =>
      `${frame ? `フレーム ${frame} で、` : ''}${own} の図形は、位置は合っていますが、色がちがいます。`,
    smear: () => '動きはゴーストと同じですが、前の絵を消していないので、跡が残ります。',
    wrongPlace: ({ x, y, gap }) => `正解は (${x}, ${y}) で、予想から${gap}ピクセル離れています。`,
    wrongOutput: ({ answer }) => `プログラムの出力：${answer}`,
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
} satisfies typeof en;
