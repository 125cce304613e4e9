import type en from '../en/ask';

export default {
  name: 'プログラムに聞く',
  tip: 'x + 1 のように、名前や式を入力して Enter を押します。↑ キーで前の質問を呼び出せます。',
  send: '聞く',
  frame: (frame) => `フレーム ${frame}`,
  stoppedAt: (frame) => `フレーム ${frame} で停止`,
  inCopy: 'コピーで実行',
  replaying: 'コピーをこのフレームまで進めています',
  cancel: 'キャンセル',
  cancelled: 'キャンセルしました。',
  notCode: 'コードとして読めません。`x` や `x > 400` のように、名前や式で聞いてください。',
  unknown: (name) =>
    `このプログラムに \`${name}\` という名前はありません。コードの中にある名前で聞いてください。`,
  local: (name, line) =>
    `\`${name}\` は ${line} 行目で作られ、その関数やループが終わると消えます。見るには、そこに \`console.log\` を書くか、「1行ずつ」を使います。`,
  notMadeYet: 'この名前を作る行に着く前に、プログラムが止まりました。',
  constant:
    'この名前は `const` で作られているので、変えられません。比べるときは `===` を使います。',
  nothingIn: (name, value) => `\`${name}\` は \`${value}\` なので、中を見ることができません。`,
  somethingMissing: '存在しない値の中を見ようとしています。部分ごとに分けて聞いてみましょう。',
  threw: (message) => `この質問はエラーになりました：${message}`,
  cutShort: 'この質問は終わらなかったので、止めました。プログラムは元のままです。',
  unrepeatable: (name) =>
    `この質問にはプログラムのコピーが必要ですが、\`${name}\` は再現できないので作れません。名前や計算の式なら聞けます。`,
  programCutShort:
    'プログラムが途中で止められたので、この質問は実行できません。名前や計算の式なら聞けます。',
  noCopy: 'このフレームの答えが返ってきませんでした。もう一度聞いてください。',
  noProgram: '動いているプログラムがありません。問題があれば直して、「実行」を押してください。',
  notDownloaded:
    '質問に答える部分をダウンロードできませんでした。接続を確かめて、もう一度聞いてください。',
} satisfies typeof en;
