import type en from '../en/explain';
import run from './explain-run';
import syntax from './explain-syntax';

const WHY_NAN =
  'NaNは、0を0で割ったとき（距離が0のときなど）や、値のないものを計算に使ったときにできます。';

const alsoNaN = (names: string[]): string =>
  names.length > 0
    ? `そのときNaNになっていたのは、${names.map((name) => `\`${name}\``).join('、')} です。`
    : '';

export default {
  advice: {
    ...syntax,
    ...run,
    lookAlikes: (sentences) =>
      `コードの文字に似ているだけの、別の文字があります。${sentences.join('')}`,
    assignInTest: () =>
      '`=` が1つだと、値を変えてしまいます。2つのものが等しいか調べるには、`===` と書きます。',
    emptyBody: (word) =>
      `この \`;\` で \`${word}\` がすぐに終わってしまうので、後ろのコードが中に入りません。\`;\` を消しましょう。`,
    pastTheEnd: (list) =>
      `このループは、\`${list}\` の最後を1つ通りすぎます。最後の要素は \`length - 1\` 番なので、\`<\` を使いましょう。`,
    unusedValue: (name, sign, meant) =>
      `この \`${sign}\` は、答えを計算したあと、そのまま捨てています。\`${name}\` を変えるには、\`${meant}\` と書きましょう。`,
    notCalled: (name) => `\`${name}\` は関数なので、後ろに \`()\` を付けないと実行されません。`,
    calledNotPassed: (name, taker, mended) =>
      `これでは、\`${name}\` を今すぐ1回呼び出すだけです。\`${taker}\` にはあとで呼び出す関数を渡すので、\`${mended}\` と書きましょう。`,
    chainedTest: () =>
      'JavaScriptが一度に比べられるのは2つだけです。`0 < x && x < 400` のように、2つの条件を `&&` でつなぎましょう。',
    caretForPower: () =>
      'JavaScriptの `^` は、「〜乗」という意味ではありません。2乗するには、`x ** 2` と書きます。',
    comparedWithNaN: () =>
      '`NaN` は何とも等しくなりません。`NaN` どうしでもです。`Number.isNaN(x)` で調べましょう。',
    methodAssigned: (name) =>
      `\`${name}\` は関数なので、\`=\` は使いません。名前のすぐ後ろのかっこに値を入れましょう。`,
    overwrittenByP5: (name, other) =>
      `p5にも \`${name}\` があり、スケッチが始まるときに、あなたのものと置きかわってしまいます。\`${other}\` など、別の名前にしましょう。`,
    misspeltColour: (word, meant) =>
      `\`${word}\` という色はありません。\`${meant}\` のことでしょうか？`,
    wideColour: (word, meant) =>
      `色の \`${word}\` に全角の文字があり、ブラウザーには読めません。半角で \`${meant}\` と書きましょう。`,
    unknownColour: (word) =>
      `\`${word}\` という色はありません。\`gold\` のような英語の名前か、\`#ffd700\` のようなコードを使いましょう。`,
    badHexColour: (word) =>
      `\`${word}\` は色になりません。\`#\` の後には、0〜9 か a〜f の文字を 3、4、6、8 個のどれかだけ並べます。`,
    canvasTooLong: (side, longest) =>
      `このキャンバスは1辺が${side}ピクセルあります。${longest}を超えると、ブラウザーは何も描けなくなることがあります。もっと小さくしましょう。`,
    canvasTooLarge: (size, square, longest) =>
      `このキャンバスは ${size.width} × ${size.height} ピクセルです。面積が ${square} × ${square} を超えるか、1辺が${longest}を超えると、ブラウザーは何も描けなくなることがあります。もっと小さくしましょう。`,
    canvasCutOff: (size, shown, longest) =>
      `このキャンバスは ${size.width} × ${size.height} ピクセルですが、ここで表示できるのは1辺${shown}ピクセルまでです。ブラウザー自体の上限は${longest}です。広い世界を作るなら、キャンバスは小さくして、\`translate\` で見える場所を動かしましょう。`,
    misspeltString: (word, meant) =>
      `ブラウザーには \`${word}\` がわかりません。正しくは \`${meant}\` です。`,

    drewNaN: (name, method, frame, others) =>
      `フレーム${frame}で \`${name}\` が \`NaN\`（「数ではない」という意味）だったので、\`${method}\` は何もしませんでした。${alsoNaN(others)}${WHY_NAN}`,
    drewUndefined: (name, method, frame) =>
      `フレーム${frame}で \`${name}\` が \`undefined\` だったので、\`${method}\` は何もしませんでした。つづりと、値を入れてあるかを確かめましょう。`,
    drewOther: (name, method, frame) =>
      `フレーム${frame}で \`${name}\` に数ではないものが入っていたので、\`${method}\` は何もしませんでした。値の順番が合っているか確かめましょう。`,
    nanInCall: (method, frame, suspects) =>
      `フレーム${frame}で \`${method}\` に \`NaN\`（「数ではない」という意味）が渡されたので、何も起きませんでした。${alsoNaN(suspects)}${WHY_NAN}`,
    invalidInCall: (method, frame) =>
      `フレーム${frame}で、数が1つ足りなかったので、\`${method}\` は何もしませんでした。値がすべて、正しい順番でそろっているか確かめましょう。`,
    offCanvas: ({ x, y, width, height }) =>
      `すべてキャンバスの外に描かれています。図形の1つは x = ${x}、y = ${y} にありますが、xは0から${width}まで、yはいちばん上の0から${height}までです。`,
    leftCanvas: ({ x, y }, frame) =>
      `すべてキャンバスの外へ出てしまいました。最後に見えたのはフレーム${frame}で、そのあと x = ${x}、y = ${y} まで進みました。`,
    neverPainted: () =>
      'このパスを一度もぬっていないので、キャンバスは空のままです。パスのあとで、図形なら `ctx.fill()`、線なら `ctx.stroke()` を呼び出しましょう。',
    erased: () =>
      '描いたあとで消しているので、キャンバスが空になっています。先に消してから描きましょう。',
    notDrawnAgain: (frame) =>
      `キャンバスが消され、フレーム${frame}からは何も描かれていません。消すたびに描き直しましょう。`,
    noSize: () =>
      '描いたものに大きさがないので、キャンバスは空のままです。幅、高さ、半径を確かめましょう。',
    seeThrough: () =>
      '描いたものが完全に透明なので、キャンバスは空のままです。アルファ（不透明度）を確かめましょう。',
    sameColour: () =>
      '図形が背景と同じ色なので、キャンバスが空に見えます。描く前に `fillStyle` を設定しましょう。',
    nothingDrawn: () =>
      'プログラムは、まだ図形を1つも描いていません。描くための関数を書いたなら、それをどこかで呼び出しているか確かめましょう。',

    wrongType: (given, wanted) =>
      `ここは \`${wanted}\` 型のはずですが、\`${given}\` になっています。`,
    noSuchProperty: (name, type) =>
      `\`${type}\` 型には、\`${name}\` というものがありません。つづりを確かめるか、型に追加しましょう。`,
    missingProperty: (name, type) =>
      `これには \`${name}\` がありません。\`${type}\` には必ず必要です。`,
    argumentCount: (wanted, given) =>
      `このかっこの中の値は${wanted}個のはずですが、${given}個になっています。`,
    needsType: (name) =>
      `TypeScriptには、\`${name}\` が何なのかわかりません。\`${name}: number\` のように型を付けましょう。`,
    mayBeMissing: (name, value) =>
      `\`${name}\` は \`${value}\` かもしれません。使う前に \`if\` で調べましょう。`,
    missingReturn: () =>
      'この関数は値を返す約束になっていますが、`return` しないまま終わることがあります。',
    notANumber: (name) => `\`${name}\` は数ではないので、この式には使えません。`,
    readOnly: (name) => `\`${name}\` には \`readonly\` が付いているので、変えられません。`,
    isPrivate: (name, owner) =>
      `\`${name}\` はプライベートなので、\`${owner}\` の中のコードからしか使えません。`,
    neverSet: (name) =>
      `\`${name}\` に最初の値が入っていません。ここか、コンストラクターで入れましょう。`,
    otherTypeError: (message) => `TypeScriptがここに問題を見つけました：${message}`,
  },
  characters: {
    fullWidth: ({ character, meant }) =>
      `\`${character}\` は全角文字です。半角の \`${meant}\` にしましょう。`,
    curlyQuote: ({ character, meant }) =>
      `\`${character}\` は曲がった引用符です。半角の \`${meant}\` にしましょう。`,
    dash: ({ character, meant }) =>
      `\`${character}\` はマイナスとは別の横線です。半角の \`${meant}\` にしましょう。`,
    mathsSign: ({ character, meant }) =>
      `\`${character}\` は、コードでは \`${meant}\` と書きます。`,
    foreignLetter: ({ character, meant }) =>
      `\`${character}\` は別の言語の文字です。\`${meant}\` にしましょう。`,
    wideSpace: ({ code }) => `全角スペース（${code}）があります。`,
    oddSpace: ({ code }) => `ふつうとちがうスペース（${code}）があります。`,
    invisible: ({ code }) => `見えない文字（${code}）があります。`,
  },
} satisfies typeof en;
