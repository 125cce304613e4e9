import type en from '../en/help';

export default {
  goals: '목표',
  passed: '통과',
  notYet: '아직',
  check: '검사',
  checking: '검사 중…',
  summary: (passed, all) =>
    passed === all ? '모두 통과. 잘했어요!' : `${all}개 중 ${passed}개 통과`,
  blocked: '프로그램을 아직 실행할 수 없어요. ‘문제’에 나온 것부터 고치세요.',
  unreachable:
    '검사에 필요한 것을 받아 오지 못했어요. 연결 상태를 살펴보고 ‘검사’를 다시 눌러 주세요.',
  reasons: {
    error: ({ message }) => `프로그램이 오류로 멈췄어요: ${message}`,
    endless: () => '프로그램이 너무 오래 걸려서 멈춰야 했어요.',
    missingName: ({ name }) =>
      `프로그램에서 ${name} 이름을 찾지 못했어요. 철자와 대소문자를 확인하고, 함수 바깥에 두세요.`,
    nothingDrawn: () => '프로그램이 아무것도 그리지 않았어요.',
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
  hint: '힌트',
  hintNumber: (number, all) => `힌트 ${number}/${all}`,
  solution: '풀이',
  solutionIntro:
    '초록색 줄은 풀이에 있는 줄이고, 빨간색 줄은 내 코드에만 있는 줄이에요. 아직 바뀐 것은 없어요.',
  runBoth: '나란히 재생',
  yours: '내 프로그램',
  theirs: '풀이',
  cannotPlay: '이 프로그램은 아직 실행할 수 없어요.',
  take: '풀이 가져오기',
} satisfies typeof en;
