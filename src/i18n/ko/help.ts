import type en from '../en/help';

export default {
  task: '할 일',
  moreToRead: '더 읽기',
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
