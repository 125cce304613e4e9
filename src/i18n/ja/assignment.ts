import type en from '../en/assignment';

export default {
  title: '課題',
  loading: '課題を開いています…',
  due: (day) =>
    `提出期限：${day.toLocaleDateString('ja', { weekday: 'short', day: 'numeric', month: 'long' })}`,
  left: (left, all) =>
    left === 0 ? '全部できました。提出しましょう！' : `全${all}ステップ中、残り${left}`,
  done: '完了',
  toDo: 'まだ',
  lost: (count) =>
    `この課題のうち${count}ステップが、このサイトのコースにありません。先生に知らせてください。`,
  ownTask: '先生から',
  handIn: '提出',
  name: '名前',
  nameHelp: '先生にわかる名前を、毎回同じ書き方で入力してください。',
  unfinished: (count) =>
    `あと${count}ステップ残っています。今提出して、あとで出し直すこともできます。`,
  make: '提出物を作る',
  send: 'あともう1つ。これをリンクかファイルで先生に送ってください。Fledgeが代わりに送ることはありません。',
  holds: '中には、あなたの名前、各ステップのコード、どのヒントと解答を開いたかが入っています。',
} satisfies typeof en;
