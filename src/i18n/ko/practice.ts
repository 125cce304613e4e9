import type en from '../en/practice';

export default {
  practice: '연습',
  practiceOf: (lesson) => `연습: ${lesson}`,
  exercises: '연습 문제',
  kinds: {
    predict: '예측하기',
    mend: '고치기',
    match: '똑같이 만들기',
    write: '작성하기',
    build: '작품 만들기',
  },
  levels: { support: '기초', core: '기본', stretch: '도전' },
  exerciseCount: (count) => `${count}문제`,
  exercisesDone: (done, all) => `${all}문제 중 ${done}문제 통과`,
  offer: '이제 도움을 덜 받고, 새로운 작은 프로그램에 도전해 보세요.',
  chapterBuild: '직접 만들기',
  fromEmptyFile: '빈 파일에서 시작해 나만의 작품을 만들어요.',
  sideRoad: '샛길',
  earlier: '전에 푼 문제',
  another: '비슷한 문제 하나 더',

  guessGoal: '예상이 프로그램의 실제 결과와 같아요.',
  guessOutput: '무엇이 출력될까요?',
  guessPlace: '캔버스를 클릭하거나 위치를 입력하세요.',
  ruledCanvas: '50픽셀마다 선을 그은 캔버스',
  makeGuess: '이렇게 예상할래요',
  notRunYet: '예상을 정하면 프로그램이 실행돼요.',
  yourGuess: '내 예상',

  ghost: '고스트',
  ghostFrame: '고스트의 프레임',
  pauseGhost: '고스트 멈추기',
  playGhost: '고스트 움직이기',
  ghostAt: (places) => `중심 위치: ${places}`,
  ghostFailed: '고스트를 받아 오지 못했어요.',
  ruler: '눈금',

  allExercises: (count) => `연습 문제 전체(${count}문제)`,
  pupilsNumbers: '이 학생이 받은 수:',
  pupilsGuess: (guess) => `예상: ${guess}`,
} satisfies typeof en;
