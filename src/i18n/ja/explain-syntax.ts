import type en from '../en/explain-syntax';

export default {
  unclosedBracket: (open, close) =>
    `この \`${open}\` が閉じられていません。対になる \`${close}\` が必要です。`,
  extraBracket: (close) =>
    `この \`${close}\` には、閉じる相手がありません。消すか、開くほうのかっこを足しましょう。`,
  wrongBracket: (open, wanted, found) =>
    `この \`${found}\` は \`${open}\` を閉じるところにあるので、\`${wanted}\` にしましょう。`,
  unclosedString: (quote) =>
    `この文字列は \`${quote}\` で始まっているので、同じ行の中に、終わりの \`${quote}\` が必要です。`,
  apostrophe: () =>
    'アポストロフィーのせいで、文字列が途中で終わっています。`"it\'s"` のように、二重引用符で囲みましょう。',
  unclosedTemplate: () =>
    'この文字列はバッククォートで始まっているので、終わりにもバッククォートが必要です。',
  unclosedComment: () => 'このコメントは `/*` で始まっているので、終わりに `*/` が必要です。',
  declaredTwice: (name) =>
    `\`${name}\` はもう作ってあります。値を変えるなら、\`let\` や \`const\` を取りましょう。新しく作るなら、別の名前にします。`,
  returnOutside: () =>
    '`return` は関数の中でしか使えません。関数を早く閉じすぎている `}` がないか探しましょう。',
  breakOutside: (word) =>
    `\`${word}\` はループの中でしか使えません。関数から早めに戻るには、\`return\` を使います。`,
  awaitOutside: () => '`await` は、`async` の付いた関数の中でしか使えません。',
  cannotAssign: () =>
    '`=` の左には、`x = x + 1` のように、変えたいものの名前を書きます。2つのものを比べるなら、`===` を使いましょう。',
  misspeltKeyword: (word, meant) =>
    `JavaScriptには \`${word}\` という言葉がありません。正しくは \`${meant}\` です。`,
  missingComma: () => 'この後ろに何かが足りません。ものを並べるときは、間にカンマが必要です。',
  missingValue: (sign) => `この \`${sign}\` の後ろには、何かを書く必要があります。`,
  unfinished: () => 'プログラムが途中で終わっています。最後の行を仕上げましょう。',
  strayElse: () =>
    'この `else` には、対になる `if` がありません。`if` の `}` のすぐ後ろに、`;` をはさまずに書きましょう。',
  unexpected: (token) =>
    `ここに \`${token}\` があると、JavaScriptには読めません。すぐ前に、足りないものや余分なものがないか見てみましょう。`,
  backwardsSign: (found, meant) =>
    `\`${found}\` は記号の順番が逆です。\`${meant}\` と書きましょう。`,
  reservedWord: (word) =>
    `\`${word}\` は、JavaScriptが自分用に取ってある言葉です。別の名前にしましょう。`,
  nameStartsWithDigit: (name) =>
    `名前は数字で始められないので、\`${name}\` は使えません。数字は最後に付けましょう。`,
  brokenName: (name, joined) =>
    `名前は、スペースやハイフンを入れずにひと続きで書きます。\`${name}\` の代わりに \`${joined}\` はどうでしょう。`,
  constWithoutValue: (name) =>
    `\`const\` には、作るときに値が必要です。\`=\` で \`${name}\` に値を入れるか、\`let\` を使いましょう。`,
  otherLanguage: (word) =>
    `\`${word}\` は、ほかのプログラミング言語の言葉です。JavaScriptでは、\`let\` で変数を作ります。`,
  wordForSign: (word, sign) => `JavaScriptでは、\`${word}\` を \`${sign}\` と書きます。`,
  testNeedsBrackets: () => '条件は、`if (x > 400)` のように丸かっこで囲みます。',
  elseWithTest: () =>
    '`else` には条件を付けられません。続けて別の条件を調べるには、`else if` と書きます。',
  forNeedsSemicolons: () =>
    '`for` ループは、`for (let i = 0; i < 5; i++)` のように、3つの部分を `;` で区切ります。',
  numberTouchesName: (found) =>
    `\`${found}\` は、数と文字がくっついています。かけ算なら、間に \`*\` を入れましょう。数に単位は付けません。`,
  letterForTimes: (letter) =>
    `JavaScript のかけ算は、文字の \`${letter}\` ではなく \`*\` で書きます。`,
  hashComment: () => 'JavaScriptのコメントは `//` で始めます。',
  equalsInObject: () => 'オブジェクトの中では、`{ x: 10 }` のように、名前と値を `:` でつなぎます。',
  semicolonInObject: () => 'オブジェクトの中身は、`{ x: 10, y: 20 }` のようにカンマで区切ります。',
} satisfies typeof en;
