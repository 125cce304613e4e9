import type en from '../en/explain';
import run from './explain-run';
import syntax from './explain-syntax';

// A particle would have to agree with the value before it, so a noun such as 값 stands between.

const WHY_NAN = 'NaN은 거리가 0일 때처럼 0을 0으로 나누거나, 없는 값으로 계산할 때 생겨요.';

const alsoNaN = (names: string[]): string =>
  names.length > 0
    ? `그때 이미 NaN이던 값: ${names.map((name) => `\`${name}\``).join(', ')}. `
    : '';

export default {
  advice: {
    ...syntax,
    ...run,
    lookAlikes: (sentences) => `코드처럼 보이기만 하는 문자가 있어요. ${sentences.join(' ')}`,
    assignInTest: () => '`=` 하나는 값을 바꿔요. 둘이 같은지 물으려면 `===` 기호를 쓰세요.',
    emptyBody: (word) =>
      `이 \`;\` 때문에 \`${word}\` 문이 바로 끝나서, 뒤의 코드가 그 안에 들어가지 않아요. \`;\` 기호를 지우세요.`,
    pastTheEnd: (list) =>
      `이 반복문은 \`${list}\`의 끝을 한 칸 지나쳐요. 마지막 항목은 \`length - 1\`번이니까 \`<\` 기호를 쓰세요.`,
    unusedValue: (name, sign, meant) =>
      `이 \`${sign}\` 기호는 답을 계산하고는 그냥 버려요. \`${name}\` 값을 바꾸려면 \`${meant}\`처럼 쓰세요.`,
    notCalled: (name) => `\`${name}\` 함수는 뒤에 \`()\`를 붙여야 실행돼요.`,
    calledNotPassed: (name, taker, mended) =>
      `이렇게 쓰면 \`${name}\` 함수를 지금 한 번만 호출해요. \`${taker}\`에는 나중에 호출할 함수가 필요하니까 \`${mended}\`처럼 쓰세요.`,
    chainedTest: () =>
      'JavaScript는 한 번에 두 개만 비교해요. `0 < x && x < 400`처럼 두 조건을 `&&` 기호로 이으세요.',
    caretForPower: () =>
      'JavaScript에서 `^` 기호는 “거듭제곱”이 아니에요. 제곱하려면 `x ** 2`처럼 쓰세요.',
    comparedWithNaN: () =>
      '`NaN`과 같은 것은 없어요. `NaN`끼리도 같지 않아요. `Number.isNaN(x)`로 물어보세요.',
    methodAssigned: (name) =>
      `\`${name}\` 함수에는 \`=\` 기호를 쓰지 않아요. 이름 바로 뒤의 괄호 안에 값을 넣으세요.`,
    overwrittenByP5: (name, other) =>
      `p5에도 \`${name}\` 이름이 있어서, 스케치가 시작될 때 직접 만든 것을 덮어써요. \`${other}\` 같은 다른 이름을 고르세요.`,
    misspeltColour: (word, meant) => `\`${word}\` 같은 색은 없어요. 혹시 \`${meant}\` 아닌가요?`,
    wideColour: (word, meant) =>
      `색 \`${word}\`에 전각 문자가 있어서 브라우저가 읽지 못해요. 이렇게 쓰세요: \`${meant}\`.`,
    unknownColour: (word) =>
      `\`${word}\` 같은 색은 없어요. \`gold\` 같은 영어 이름이나 \`#ffd700\` 같은 코드를 쓰세요.`,
    badHexColour: (word) =>
      `\`${word}\` 값은 색이 아니에요. \`#\` 뒤에는 0~9나 a~f 글자가 3, 4, 6, 8개 와야 해요.`,
    canvasTooLong: (side, longest) =>
      `이 캔버스는 한 변이 ${side}픽셀이에요. ${longest}픽셀을 넘으면 브라우저가 아무것도 그리지 못할 수 있어요. 더 작게 만드세요.`,
    canvasTooLarge: (size, square, longest) =>
      `이 캔버스는 ${size.width} × ${size.height} 픽셀이에요. 넓이가 ${square} × ${square}보다 크거나 한 변이 ${longest}픽셀을 넘으면 브라우저가 아무것도 그리지 못할 수 있어요. 더 작게 만드세요.`,
    canvasCutOff: (size, shown, longest) =>
      `이 캔버스는 ${size.width} × ${size.height} 픽셀인데, 여기서는 한 변에 ${shown}픽셀까지만 보여요. 브라우저 자체의 한계는 ${longest}픽셀이에요. 넓은 세계를 만들려면 캔버스는 작게 두고 \`translate\`로 보이는 곳을 옮기세요.`,
    misspeltString: (word, meant) =>
      `브라우저는 \`${word}\` 같은 말을 몰라요. 이렇게 써요: \`${meant}\`.`,

    drewNaN: (name, method, frame, others) =>
      `프레임 ${frame}에서 \`${name}\` 값이 \`NaN\`(“숫자가 아님”)이어서 \`${method}\` 함수가 아무것도 하지 않았어요. ${alsoNaN(others)}${WHY_NAN}`,
    drewUndefined: (name, method, frame) =>
      `프레임 ${frame}에서 \`${name}\` 값이 \`undefined\`여서 \`${method}\` 함수가 아무것도 하지 않았어요. 철자가 맞는지, 값을 넣었는지 확인하세요.`,
    drewOther: (name, method, frame) =>
      `프레임 ${frame}에서 \`${name}\`에 숫자가 아닌 것이 들어 있어서 \`${method}\` 함수가 아무것도 하지 않았어요. 값의 순서가 맞는지 확인하세요.`,
    nanInCall: (method, frame, suspects) =>
      `프레임 ${frame}에서 \`${method}\` 함수가 \`NaN\`(“숫자가 아님”)을 받아서 아무것도 하지 않았어요. ${alsoNaN(suspects)}${WHY_NAN}`,
    invalidInCall: (method, frame) =>
      `프레임 ${frame}에서 숫자 하나가 빠져서 \`${method}\` 함수가 아무것도 하지 않았어요. 값이 모두 있는지, 순서가 맞는지 확인하세요.`,
    offCanvas: ({ x, y, width, height }) =>
      `모두 캔버스 밖에 그려져요. 도형 하나는 x = ${x}, y = ${y}에 있는데, x는 0부터 ${width}까지이고 y는 맨 위의 0부터 ${height}까지예요.`,
    leftCanvas: ({ x, y }, frame) =>
      `모두 캔버스 밖으로 나갔어요. 프레임 ${frame}에서 마지막으로 보였고, 그 뒤 x = ${x}, y = ${y}까지 갔어요.`,
    neverPainted: () =>
      '이 경로를 칠하지 않아서 캔버스가 비어 있어요. 경로 뒤에서 도형이면 `ctx.fill()`을, 선이면 `ctx.stroke()`를 호출하세요.',
    erased: () => '그린 다음에 지워서 캔버스가 비어 있어요. 먼저 지우고 나서 그리세요.',
    notDrawnAgain: (frame) =>
      `캔버스를 지웠는데, 프레임 ${frame} 이후로 아무것도 그리지 않았어요. 지울 때마다 다시 그리세요.`,
    noSize: () => '그린 것에 크기가 없어서 캔버스가 비어 있어요. 너비, 높이, 반지름을 확인하세요.',
    seeThrough: () =>
      '그린 것이 완전히 투명해서 캔버스가 비어 있어요. 알파(불투명도) 값을 확인하세요.',
    sameColour: () =>
      '도형이 배경과 같은 색이라서 캔버스가 비어 보여요. 그리기 전에 `fillStyle`을 정하세요.',
    nothingDrawn: () =>
      '프로그램이 아직 도형을 하나도 그리지 않았어요. 그리는 함수를 만들었다면 어디선가 호출하는지 확인하세요.',

    wrongType: (given, wanted) => `여기는 \`${wanted}\` 타입이어야 하는데 \`${given}\` 타입이에요.`,
    noSuchProperty: (name, type) =>
      `\`${type}\` 타입에는 \`${name}\` 속성이 없어요. 철자를 확인하거나 타입에 추가하세요.`,
    missingProperty: (name, type) =>
      `여기에 \`${name}\` 속성이 없어요. \`${type}\` 타입에는 꼭 필요해요.`,
    argumentCount: (wanted, given) => `이 괄호 안의 값은 ${wanted}개여야 하는데 ${given}개예요.`,
    needsType: (name) =>
      `TypeScript가 \`${name}\`에 무엇이 들어가는지 알아야 해요. \`${name}: number\`처럼 타입을 붙이세요.`,
    mayBeMissing: (name, value) =>
      `\`${name}\` 값이 \`${value}\`일 수도 있어요. 쓰기 전에 \`if\`로 확인하세요.`,
    missingReturn: () => '이 함수는 값을 돌려주기로 했는데 `return` 없이 끝날 수 있어요.',
    notANumber: (name) => `\`${name}\` 값은 숫자가 아니라서 이 식에 쓸 수 없어요.`,
    readOnly: (name) => `\`${name}\`에는 \`readonly\`가 붙어 있어서 바꿀 수 없어요.`,
    isPrivate: (name, owner) =>
      `\`${name}\` 멤버는 비공개라서 \`${owner}\` 안의 코드만 쓸 수 있어요.`,
    neverSet: (name) => `\`${name}\`에 처음 값이 없어요. 여기나 생성자에서 값을 넣으세요.`,
    otherTypeError: (message) => `TypeScript가 여기서 문제를 찾았어요: ${message}`,
  },
  characters: {
    fullWidth: ({ character, meant }) =>
      `\`${character}\` 문자는 전각 문자예요. \`${meant}\` 문자로 바꾸세요.`,
    curlyQuote: ({ character, meant }) =>
      `\`${character}\` 문자는 둥근 따옴표예요. \`${meant}\` 문자로 바꾸세요.`,
    dash: ({ character, meant }) =>
      `\`${character}\` 문자는 줄표예요. \`${meant}\` 문자로 바꾸세요.`,
    mathsSign: ({ character, meant }) =>
      `코드에서는 \`${character}\` 대신 \`${meant}\` 기호를 써요.`,
    foreignLetter: ({ character, meant }) =>
      `\`${character}\` 문자는 다른 언어의 글자예요. \`${meant}\` 문자로 바꾸세요.`,
    wideSpace: ({ code }) => `전각 공백이 있어요(${code}).`,
    oddSpace: ({ code }) => `특이한 공백이 있어요(${code}).`,
    invisible: ({ code }) => `보이지 않는 문자가 있어요(${code}).`,
  },
} satisfies typeof en;
