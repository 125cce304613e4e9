import type en from '../en/explain-syntax';

export default {
  unclosedBracket: (open, close) =>
    `이 \`${open}\` 괄호가 닫히지 않았어요. 짝이 되는 \`${close}\` 괄호가 필요해요.`,
  extraBracket: (close) =>
    `이 \`${close}\` 괄호는 닫을 것이 없어요. 지우거나, 여는 괄호를 넣으세요.`,
  wrongBracket: (open, wanted, found) =>
    `이 \`${found}\` 괄호는 \`${open}\` 괄호를 닫는 자리에 있으니 \`${wanted}\` 괄호여야 해요.`,
  unclosedString: (quote) =>
    `이 문자열은 \`${quote}\` 기호로 시작하니까 같은 줄에서 \`${quote}\` 기호로 끝내야 해요.`,
  apostrophe: () =>
    '아포스트로피 때문에 문자열이 너무 일찍 끝났어요. `"it\'s"`처럼 큰따옴표로 감싸세요.',
  unclosedTemplate: () => '이 문자열은 백틱으로 시작하니까 백틱으로 끝내야 해요.',
  unclosedComment: () => '이 주석은 `/*` 기호로 시작하니까 `*/` 기호로 끝내야 해요.',
  declaredTwice: (name) =>
    `\`${name}\` 이름은 이미 만들었어요. 값을 바꾸려면 \`let\`이나 \`const\`를 빼세요. 새로 만들려면 다른 이름을 고르세요.`,
  returnOutside: () =>
    '`return`은 함수 안에서만 쓸 수 있어요. 함수를 너무 일찍 닫는 `}` 괄호가 있는지 찾아보세요.',
  breakOutside: (word) =>
    `\`${word}\` 명령은 반복문 안에서만 쓸 수 있어요. 함수에서 일찍 나가려면 \`return\`을 쓰세요.`,
  awaitOutside: () => '`await`는 `async`가 붙은 함수 안에서만 쓸 수 있어요.',
  cannotAssign: () =>
    '`=`의 왼쪽에는 `x = x + 1`처럼 바꿀 것의 이름이 와야 해요. 둘을 비교하려면 `===` 기호를 쓰세요.',
  misspeltKeyword: (word, meant) =>
    `JavaScript는 \`${word}\` 같은 단어를 몰라요. 이렇게 써요: \`${meant}\`.`,
  missingComma: () => '이 뒤에 무언가가 빠졌어요. 목록의 항목 사이에는 쉼표가 필요해요.',
  missingValue: (sign) => `이 \`${sign}\` 뒤에 무언가가 와야 해요.`,
  unfinished: () => '프로그램이 중간에 끝나요. 마지막 줄을 마무리하세요.',
  strayElse: () =>
    '이 `else`에는 짝이 되는 `if`가 없어요. `if`의 `}` 바로 뒤에 `;` 없이 와야 해요.',
  unexpected: (token) =>
    `JavaScript는 여기에 \`${token}\` 부분이 나올 줄 몰랐어요. 바로 앞에 빠진 것이나 더 들어간 것이 있는지 살펴보세요.`,
  backwardsSign: (found, meant) =>
    `\`${found}\`에서 기호의 순서가 뒤바뀌었어요. 이렇게 쓰세요: \`${meant}\`.`,
  reservedWord: (word) =>
    `\`${word}\` 단어는 JavaScript가 쓰려고 맡아 둔 말이에요. 다른 이름을 고르세요.`,
  nameStartsWithDigit: (name) =>
    `이름은 숫자로 시작할 수 없어서 \`${name}\`처럼 쓰면 안 돼요. 숫자를 끝으로 옮기세요.`,
  brokenName: (name, joined) =>
    `이름은 빈칸이나 붙임표 없이 한 단어여야 해요. \`${name}\` 대신 \`${joined}\`처럼 써 보세요.`,
  constWithoutValue: (name) =>
    `\`const\`에는 만들 때 바로 값이 필요해요. \`=\` 기호로 \`${name}\`에 값을 넣거나 \`let\`을 쓰세요.`,
  otherLanguage: (word) =>
    `\`${word}\` 단어는 다른 프로그래밍 언어에서 쓰는 말이에요. JavaScript에서는 \`let\`으로 변수를 만들어요.`,
  wordForSign: (word, sign) => `JavaScript에서는 \`${word}\` 대신 \`${sign}\`처럼 써요.`,
  testNeedsBrackets: () => '조건은 `if (x > 400)`처럼 소괄호로 감싸야 해요.',
  elseWithTest: () => '`else`에는 조건을 붙이지 않아요. 조건을 더 따지려면 `else if`라고 쓰세요.',
  forNeedsSemicolons: () =>
    '`for` 반복문은 `for (let i = 0; i < 5; i++)`처럼 세 부분을 `;` 기호로 나눠요.',
  numberTouchesName: (found) =>
    `\`${found}\`에서 숫자와 글자가 붙어 있어요. 곱하려면 사이에 \`*\` 기호를 넣으세요. 숫자에는 단위를 붙이지 않아요.`,
  letterForTimes: (letter) => `JavaScript에서 곱셈은 글자 \`${letter}\` 대신 \`*\`로 써요.`,
  hashComment: () => 'JavaScript의 주석은 `//` 기호로 시작해요.',
  equalsInObject: () => '객체 안에서는 `{ x: 10 }`처럼 이름과 값을 `:` 기호로 이어요.',
  semicolonInObject: () => '객체의 속성 사이에는 `{ x: 10, y: 20 }`처럼 쉼표를 넣어요.',
} satisfies typeof en;
