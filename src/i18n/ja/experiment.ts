import type en from '../en/experiment';

export default {
  title: '実験',
  intro:
    '実験では、数を1つだけ変えながら、プログラムを見えないところで何度も実行します。シードは乱数の出方を決める番号で、シードを変えるのは、サイコロをふり直すようなものです。いくつか試すと、数のせいなのか、偶然なのかを見分けられます。',
  sentences: [
    '{number} を',
    '{from} から|{to} まで|{step} ずつ変えて、',
    'シード {seeds} 通りで|{frames} フレーム実行し、',
    '{measure} を|{when} 測る',
  ],
  labels: {
    plan: '試すこと',
    number: '変える数',
    from: '最初の値',
    to: '最後の値',
    step: 'きざみ',
    seeds: 'シードの数',
    frames: 'フレーム数',
    measure: '測るもの',
    when: '測り方',
  },
  numberChoice: (name, now, line) => `${name}（${line}行目、今は${now}）`,
  atCaret: (file) => `カーソルの位置（${file}）`,
  groups: { flock: '群れ', lengths: '配列の中の個数', numbers: '数' },
  measureTip: 'ここにない数は、先に「値」でグラフにしましょう',
  when: { end: '最後に', mean: '全フレームの平均で' },
  noNumbers: 'コードの中に、変えられる数がありません。const speed = 2; のような行を書きましょう。',
  noMeasures: 'まだ測れるものがありません。関数の外の変数に、数か配列を入れましょう。',
  notRun: '測るものを選べるように、先にプログラムを実行しましょう。',
  mistakes: {
    notNumber: () => 'この欄には、20や0.5のような数を入れましょう。',
    tooManyDigits: (most) => `小数点の前も後ろも、${most}けたまでにしましょう。`,
    noStep: () => '0ずつでは、いつまでも進みません。きざみを大きくしましょう。',
    stepTooLarge: () => 'きざみが範囲全体より大きくなっています。小さくしましょう。',
    tooManyValues: (most) =>
      `値が${most}個をこえます。きざみを大きくするか、範囲をせまくしましょう。`,
    seeds: (most) => `シードの数は、1から${most}までの整数にしましょう。`,
    tooManyRuns: (most) => `実行が${most}回をこえます。シードか値を減らしましょう。`,
    frames: (most) => `フレーム数は、0から${most}までの整数にしましょう。`,
  },
  start: '開始',
  size: (values, seeds) => `値${values}個 × シード${seeds}通り = ${values * seeds}回`,
  status: {
    running: (done, all) => `${all}回中${done}回`,
    done: (done) => `${done}回の実行が終わりました`,
    cancelled: (done, all) => `${all}回中${done}回でキャンセルしました`,
    broken: () =>
      'コードにまちがいがあり、実行できません。ここを閉じて直してから、もう一度始めましょう。',
    unavailable: () =>
      '実行を続けられませんでした。コードのせいではありません。接続を確かめて、「開始」を押しましょう。',
  },
  outdated:
    'この実験のあとで、コードが変わっています。新しいコードで試すには「開始」を押しましょう。',
  unrepeatable: (name) =>
    `このプログラムは、再現できない ${name} を使っています。再生すると、ちがう動きになるかもしれません。`,
  endTitle: (measure, frames) => `${measure}（${frames}フレーム後）`,
  meanTitle: (measure, frames) => `${measure}（${frames}フレームの平均）`,
  chartLabel: (measure, number) =>
    `${number} の値ごとの、${measure}のグラフ。下の表にも同じ結果があります。`,
  pictureTitle: (number, measure, seeds) => `${number} と ${measure} の関係（シード${seeds}通り）`,
  legend: { run: '1回の実行', ended: '途中で終了', failed: '結果なし' },
  mean: '平均',
  seed: (seed) => `シード${seed}`,
  columns: { seed: 'シード', frames: '実行したフレーム数', note: 'メモ' },
  choose: '点や数を選ぶと再生します。',
  saveCsv: 'CSVを保存',
  savePicture: '画像を保存',
  run: (name, value, seed) => `${name} = ${value}、シード${seed}`,
  play: (run, outcome) => `${run}を再生：${outcome}`,
  marks: {
    threw: (frame) => `${frame}フレーム後にエラーで止まりました`,
    stuck: () => '終わらなくなったので止めました',
    asks: () => '質問の答えを待って止まりました',
    notNumber: () => '測った値が NaN か Infinity でした',
    missing: () => '最後に、測るものがありませんでした',
    ended: (frame) => `${frame}フレームで自分から終わりました`,
  },
  moreMarked: (more) => `…ほか${more}回。`,
  leftOutOfMean: '✕の実行は、平均に入れていません。',
  played: {
    playing: (run, outcome) => `${run}を再生中：${outcome}。`,
    unchanged: 'コードは元のままです。',
    numberChanged: (file, line) => `${file} の${line}行目を、この値にしました。`,
    codeChanged: 'エディターを、この実行のコードにしました。あなたのコードは履歴にあります。',
    showEnd: '最後へ進む',
  },
} satisfies typeof en;
