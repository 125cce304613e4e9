import type en from '../en/solution';

export default {
  intro:
    '초록색 줄은 풀이에 있는 줄이고, 빨간색 줄은 내 코드에만 있는 줄이에요. 아직 바뀐 것은 없어요.',
  projectIntro:
    '초록색 줄은 이 단계에서 예시 프로그램에 더하는 줄이에요. 참고로만 읽고 내 프로그램을 계속 쓰세요. 풀이를 가져오면 내 프로그램은 기록에 들어가요.',
  runBoth: '나란히 재생',
  yours: '내 프로그램',
  theirs: '풀이',
  cannotPlay: '이 프로그램은 아직 실행할 수 없어요.',
  take: '풀이 가져오기',
} satisfies typeof en;
