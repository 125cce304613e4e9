import type en from '../en/causes';

type Line = Parameters<typeof en.calledFrom>[0];

const on = ({ line, file }: Line): string => (file ? `${file} の${line}行目` : `${line}行目`);
const during = (frame: number): string => (frame === 0 ? '準備のとき' : `フレーム${frame}で`);

export default {
  was: (frame, code, value, at) =>
    `${during(frame)}、${at ? `${on(at)}の ` : ''}\`${code}\` が \`${value}\`${value === 'NaN' ? '（「数ではない」という意味）' : ' '}でした。`,
  why: {
    leftOut: (key) => `ここで作るオブジェクトに \`${key}\` がありません。書き足しましょう。`,
    misspelt: (key, meant) =>
      `そのオブジェクトに \`${key}\` はありません。\`${meant}\` のことでしょうか？`,
    noField: (key, keys) =>
      `その中に \`${key}\` はありません。${keys.length > 0 ? `あるのは ${keys.map((each) => `\`${each}\``).join('、')} です。` : ''}`,
    noItem: (index, length) =>
      length === 0
        ? `リストが空なので、${index}番の要素はありません。`
        : `リストに${index}番の要素はありません。番号は0から${length - 1}までです。`,
    noArgument: (name, parameter) =>
      `この呼び出しは \`${name}\` に渡す値が足りないので、\`${parameter}\` には何も入りません。`,
    noReturn: (name) =>
      `\`${name}\` は、値を返さずに終わりました。\`return\` が必要ではありませんか？`,
    noValue: () => 'ここで値を入れずに作られ、値が入る前に使われました。',
    byZero: (sum) =>
      `\`${sum}\` を計算しましたが、0で割ることはできません。\`if\` を使って、その数が0でないときだけ割りましょう。`,
    sum: (sum) => `\`${sum}\` を計算しましたが、答えは数になりません。`,
    result: () => 'その呼び出しには、返せるものがありませんでした。',
    written: () => 'これは、描くのに使える数ではありません。',
  },
  calledFrom: (at) => `この関数は${on(at)}から呼ばれました。`,
  effect: (method, at, frame) =>
    `そのため、${frame === undefined ? '' : `フレーム${frame}で、`}${on(at)}の \`${method}\` は何もしませんでした。`,
  paragraph: (sentences) => sentences.join(''),
} satisfies typeof en;
