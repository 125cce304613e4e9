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
} satisfies typeof en;
