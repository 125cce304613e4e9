import type en from '../en/playground';

export default {
  programs: '自分のプログラム',
  firstTitle: 'はじめてのプログラム',
  starterComment: 'ここはあなたのページです。好きに変えても、一から書いてもOK。',
  copyTitle: (title) => `${title}のコピー`,
  deletedElsewhere:
    'このプログラムは、ほかのウィンドウで削除されました。ここで編集すると、もう一度保存されます。',
  dropHere: 'ウェブページ、zip、スクリプト、画像、データをドロップしてください。',
  intakeFailed:
    '取りこめませんでした。接続を確かめてから、もう一度試してください。何も変更していません。',
} satisfies typeof en;
