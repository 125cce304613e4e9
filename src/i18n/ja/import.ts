import type en from '../en/import';

export default {
  programsNote:
    '本や動画のコードを使いたいときは、ウェブページ、フォルダー、zipをプレイグラウンドのどこかにドロップするか、エディターに貼り付けてください。',
  filesNote:
    '画像、音、データは1つ5 MBまで、ライブラリは1つ10 MBまでです。プログラムからは名前で読みこみます。削除したものは「履歴」に残ります。',
  openFiles: 'コンピューターから開く',
  addFiles: 'コンピューターから追加',
  startNew: { canvas: '新しいプログラム', p5: '新しいp5スケッチ' },
  newTitles: { canvas: 'プログラム', p5: 'スケッチ' },
  programName: 'プログラムの名前',
  fileName: 'ファイルの名前',
  newFileName: '新しいファイル（例：ball.js）',
  findFile: 'ファイルをさがす',
  noFileFound: 'その文字が名前に入っているファイルはありません。',
  scripts: 'スクリプト（実行される順）',
  orderNote:
    'スクリプトは、それが必要とするスクリプトより下に置きます。import や export のあるスクリプトは、最後に、import された順で実行されます。',
  orderByPage: (page) =>
    `どのスクリプトをどの順で実行するかは、${page} の <script> タグで決まります。変えるには、タグを書きかえてください。`,
  noTag: 'タグに書かれていないので、import されたときだけ実行されます。',
  moveUp: (name) => `${name} を上へ`,
  moveDown: (name) => `${name} を下へ`,
  moved: (name, place, count) => `${name} は${count}個のうち${place}番目です。`,
  otherFiles: 'そのほかのファイル',
  noFolder: 'フォルダーの外',
  fileCount: (count) => `${count}個`,
  add: '追加',
  save: '保存',
  cancel: 'キャンセル',
  rename: '名前を変更',
  copy: 'コピー',
  remove: '削除',
  delete: '削除',
  keep: '残す',
  deleteForGood: '完全に削除',
  notDeleted: '削除できませんでした。もう一度試してください。',
  reallyDelete: (title) => `「${title}」とその履歴を削除しますか？`,
  p5Version: 'p5スケッチのバージョン',
  p5Majors: { 1: 'p5 1.11', 2: 'p5 2' },
  question: 'プログラムからの質問',
  answer: 'あなたの答え',
  ok: 'OK',
  opened: (title) =>
    `「${title}」を新しいプログラムとして開きました。上にある名前を押すと、ほかのプログラムを見られます。`,
  added: (names) => `${names.join('、')} を追加しました。`,
  more: (count) => `ほか${count}個のファイル`,
  library: 'ライブラリ',
  giveTab: 'タブに出す',
  makeLibrary: 'ライブラリにする',
  remarks: {
    guessedName: (names) =>
      `zipにファイル名の文字コードが書かれていないので、次の名前は推測です：${names.join('、')}。文字化けしていたら、「ファイル」で名前を変えるか、展開してからフォルダーをドロップしてください。`,
    keptNotUtf8: (names) =>
      `${names.join('、')} はUTF-8のテキストではないので、タブには出さずに入れました。プログラムで読みこむなら、UTF-8で保存して追加しなおしてください。`,
    leftOutNotUtf8: (names) =>
      `${names.join('、')} はUTF-8のテキストではなく、ページでも使われていないので、入れませんでした。`,
    repeated: (names) =>
      `同じ名前のファイルが2つあったので、あとのほうだけを入れました：${names.join('、')}。`,
    library: (names) =>
      `${names.join('、')} はライブラリとして入れたので、タブには出ません。自分で書いたものなら、「ファイル」でタブに出せます。`,
    dataWithoutTab: (names) => `${names.join('、')} はデータとして入れたので、タブには出ません。`,
    ownP5: (names) => `${names.join('、')} のかわりに、Fledgeのp5を使います。`,
    leftOut: (names) =>
      `${names.join('、')} は、かくしファイルやツールが作ったものなので、入れませんでした。`,
  },
  nameFaults: {
    badName:
      'ball.js のような名前にしてください。80文字までで、\\ : * ? " < > | # % は使えません。',
    nameTaken: 'このプログラムには、同じ名前のファイルがもうあります。',
    tooManyFiles: '1つのプログラムに入れられるファイルは500個までです。',
  },
  refusals: {
    tooManyFiles: () =>
      'ファイルの数が、1つのプログラムの上限の500個をこえてしまいます。何も変更していません。',
    tooLarge: () =>
      'コードの量が、1つのプログラムの上限の500 kBをこえてしまいます。ライブラリは、名前の終わりを .min.js にすると数に入りません。何も変更していません。',
    assetTooLarge: (file) => `${file} は5 MBをこえていて、大きすぎます。何も変更していません。`,
    libraryTooLarge: (file) =>
      `${file} は10 MBをこえていて、ライブラリとしては大きすぎます。.min.js のほうを使ってください。何も変更していません。`,
    tooLargeForTab: (file) =>
      `${file} をタブに出すと、タブの合計の上限の500 kBをこえてしまいます。何も変更していません。`,
    assetsTooLarge: () =>
      '画像、音、データ、ライブラリの合計が、1つのプログラムの上限の25 MBをこえてしまいます。何も変更していません。',
    notUtf8: (file) =>
      `${file} はUTF-8のテキストではないので、文字化けしてしまいます。テキストエディターで開き、UTF-8で保存してから、もう一度試してください。何も変更していません。`,
    damagedZip: (file) =>
      `${file} はこわれているか、パスワードがかかっていて、展開できません。もう一度ダウンロードしてください。何も変更していません。`,
    unreadable: (file) => `${file} を読み取れませんでした。何も変更していません。`,
    newer: (file) =>
      `${file} は、もっと新しいFledgeで作られています。ページを再読みこみして、もう一度試してください。何も変更していません。`,
    programLeft: () =>
      '追加先のプログラムが開いていないため、何も追加していません。プログラムを開いてから、もう一度試してください。',
    nothing: () => 'プログラムも画像もデータも入っていませんでした。何も変更していません。',
  },
} satisfies typeof en;
