import type en from '../en/causes';

type Line = Parameters<typeof en.calledFrom>[0];

const on = ({ line, file }: Line): string => (file ? `${file} ${line}번째 줄` : `${line}번째 줄`);
const during = (frame: number): string => (frame === 0 ? '준비할 때' : `프레임 ${frame}에서`);

export default {
  was: (frame, code, value, at) =>
    `${during(frame)} ${at ? `${on(at)}의 ` : ''}\`${code}\` 값이 \`${value}\`${value === 'NaN' ? '(“숫자가 아님”)이었어요' : '였어요'}.`,
  why: {
    leftOut: (key) => `여기서 만드는 객체에 \`${key}\` 속성이 없어요. 넣어 주세요.`,
    misspelt: (key, meant) => `그 객체에는 \`${key}\` 속성이 없어요. \`${meant}\` 아닌가요?`,
    noField: (key, keys) =>
      `그 안에는 \`${key}\` 속성이 없어요.${keys.length > 0 ? ` 있는 것은 ${keys.map((each) => `\`${each}\``).join(', ')}뿐이에요.` : ''}`,
    noItem: (index, length) =>
      length === 0
        ? `목록이 비어 있어서 ${index}번 항목이 없어요.`
        : `목록에 ${index}번 항목이 없어요. 번호는 0부터 ${length - 1}까지예요.`,
    noArgument: (name, parameter) =>
      `이 호출은 \`${name}\` 함수에 주는 값이 모자라서 \`${parameter}\`에 들어갈 값이 없어요.`,
    noReturn: (name) =>
      `\`${name}\` 함수가 값을 돌려주지 않고 끝났어요. \`return\`이 필요하지 않나요?`,
    noValue: () => '여기서 값 없이 만들어졌고, 값이 들어가기 전에 쓰였어요.',
    byZero: (sum) =>
      `\`${sum}\` 계산을 했는데, 0으로는 나눌 수 없어요. \`if\`를 써서 그 수가 0이 아닐 때만 나누세요.`,
    sum: (sum) => `\`${sum}\` 계산을 했는데, 답이 숫자가 되지 않아요.`,
    result: () => '그 호출에는 돌려줄 것이 없었어요.',
    written: () => '그리는 데 쓸 수 있는 숫자가 아니에요.',
  },
  calledFrom: (at) => `이 함수는 ${on(at)}에서 불렀어요.`,
  effect: (method, at, frame) =>
    `그래서 ${frame === undefined ? '' : `프레임 ${frame}에서 `}${on(at)}의 \`${method}\` 함수가 아무것도 하지 않았어요.`,
  paragraph: (sentences) => sentences.join(' '),
} satisfies typeof en;
