import type en from '../en/verdicts';

export default {
  reasons: {
    error: ({ message }) => `프로그램이 오류로 멈췄어요: ${message}`,
    endless: () => '프로그램이 너무 오래 걸려서 멈춰야 했어요.',
    missingName: ({ name }) =>
      `프로그램에서 ${name} 이름을 찾지 못했어요. 철자와 대소문자를 확인하고, 함수 바깥에 두세요.`,
    nothingDrawn: () => '프로그램이 아무것도 그리지 않았어요.',
    errorInTest: ({ message, tried }) =>
      `검사가 ${tried ?? '따로 준비한'} 값으로 시험했더니 프로그램이 오류로 멈췄어요: ${message}`,
    apart: ({ frame, own, wanted }) =>
      `${frame ? `${frame} 프레임에서 고스트와 갈라져요. ` : ''}내 도형의 중심은 ${own} 위치에, 고스트 도형의 중심은 ${wanted} 위치에 있어요.`,
    missing: ({ frame, wanted }) =>
      `${frame ? `${frame} 프레임에서 ` : ''}고스트는 ${wanted} 위치에 중심을 둔 도형이 있는데, 그에 맞는 도형이 없어요.`,
    extra: ({ frame, own }) =>
      `${frame ? `${frame} 프레임에서 ` : ''}고스트에는 없는 도형이 ${own} 위치에 있어요.`,
    size: ({ frame, own }) =>
      `${frame ? `${frame} 프레임에서 ` : ''}${own} 위치의 도형은 자리는 맞지만 크기나 모양이 고스트와 달라요.`,
    colour: ({ frame, own }) =>
      `${frame ? `${frame} 프레임에서 ` : ''}${own} 위치의 도형은 자리는 맞지만 색이 달라요.`,
    smear: () => '움직임은 고스트와 같지만, 이전 그림을 지우지 않아서 자국이 남아요.',
    wrongPlace: ({ x, y, gap }) =>
      `정답은 (${x}, ${y}) 위치이고, 예상에서 ${gap}픽셀 떨어져 있어요.`,
    wrongOutput: ({ answer }) => `프로그램의 출력: ${answer}`,
    timeout: () => '검사가 너무 오래 걸렸어요. ‘검사’를 눌러 다시 해 보세요.',
    broken: () =>
      '프로그램이 한 일을 검사가 따라가지 못했어요. 단계의 설명과 비교하거나 힌트를 열어 보세요.',
  },
  blankWords: {
    left: '왼쪽',
    right: '오른쪽',
    top: '위쪽',
    bottom: '아래쪽',
    first: '처음',
    last: '마지막',
    tap: '탭',
  },
} satisfies typeof en;
