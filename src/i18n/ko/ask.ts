import type en from '../en/ask';

export default {
  name: '프로그램에게 묻기',
  tip: 'x + 1처럼 이름이나 식을 쓰고 Enter를 누르세요. ↑ 키로 앞의 질문을 다시 불러와요.',
  send: '묻기',
  frame: (frame) => `프레임 ${frame}`,
  stoppedAt: (frame) => `프레임 ${frame}에서 멈춤`,
  inCopy: '복사본에서 실행',
  replaying: '복사본을 이 프레임까지 돌리는 중',
  cancel: '취소',
  cancelled: '취소했어요.',
  notCode: '코드로 읽을 수 없어요. `x`나 `x > 400`처럼 이름이나 식으로 물어보세요.',
  unknown: (name) => `이 프로그램에는 \`${name}\` 이름이 없어요. 코드에 있는 이름으로 물어보세요.`,
  local: (name, line) =>
    `\`${name}\` 변수는 ${line}번째 줄에서 만들어지고, 그 함수나 반복문이 끝나면 사라져요. 보려면 그곳에 \`console.log\`를 쓰거나 ‘한 줄씩’을 쓰세요.`,
  notMadeYet: '이 이름을 만드는 줄에 닿기 전에 프로그램이 멈췄어요.',
  constant: '이 이름은 `const`로 만들어서 바꿀 수 없어요. 비교할 때는 `===`를 쓰세요.',
  nothingIn: (name, value) => `\`${name}\` 값이 \`${value}\` 상태라서 안을 들여다볼 수 없어요.`,
  somethingMissing: '없는 값의 안을 보려고 해요. 한 부분씩 나누어 물어보세요.',
  threw: (message) => `이 질문에서 오류가 났어요: ${message}`,
  cutShort: '이 질문이 끝나지 않아서 멈췄어요. 프로그램은 그대로예요.',
  unrepeatable: (name) =>
    `이 질문에는 프로그램의 복사본이 필요한데, \`${name}\` 기능은 다시 재생할 수 없어서 만들지 못해요. 이름이나 계산식은 물어볼 수 있어요.`,
  programCutShort:
    '프로그램이 도중에 멈춰서 이 질문을 실행할 수 없어요. 이름이나 계산식은 물어볼 수 있어요.',
  noCopy: '이 프레임에 대한 답이 오지 않았어요. 다시 물어보세요.',
  noProgram: '실행 중인 프로그램이 없어요. 문제가 있으면 고치고 ‘실행’을 누르세요.',
  notDownloaded: '질문에 답하는 부분을 내려받지 못했어요. 연결을 확인하고 다시 물어보세요.',
} satisfies typeof en;
