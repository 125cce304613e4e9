import type en from '../en/practice';

export default {
  practice: '練習',
  practiceOf: (lesson) => `練習：${lesson}`,
  exercises: '練習問題',
  kinds: {
    predict: '予想する',
    mend: '直す',
    match: '同じ動きにする',
    write: '書く',
    build: '作品づくり',
  },
  levels: { support: '基礎', core: '標準', stretch: '発展' },
  exerciseCount: (count) => `${count}問`,
  exercisesDone: (done, all) => `${all}問中${done}問クリア`,
  offer: '今度は少ない手助けで、新しい小さなプログラムに挑戦しましょう。',
  chapterBuild: '自分で作ろう',
  fromEmptyFile: '空のファイルから始めて、自分の作品にしましょう。',
  sideRoad: '寄り道',
  earlier: '前に解いた問題',
  another: '似た問題をもう1つ',

  guessGoal: '予想が、プログラムの実際の結果と合っている。',
  guessOutput: '何が表示されるでしょう？',
  guessPlace: 'キャンバスをクリックするか、位置を入力しましょう。',
  ruledCanvas: '50ピクセルごとに線を引いたキャンバス',
  makeGuess: 'この予想で決定',
  notRunYet: '予想を決めると、プログラムが動きます。',
  yourGuess: 'あなたの予想',

  ghost: 'ゴースト',
  ghostFrame: 'ゴーストのフレーム',
  pauseGhost: 'ゴーストを止める',
  playGhost: 'ゴーストを動かす',
  ghostAt: (places) => `中心の位置：${places}`,
  ghostFailed: 'ゴーストを取得できませんでした。',
  ruler: '目盛り',

  allExercises: (count) => `練習問題すべて（${count}問）`,
  pupilsNumbers: 'この生徒の数値：',
  pupilsGuess: (guess) => `予想：${guess}`,
} satisfies typeof en;
