import type en from '../en/solution';

export default {
  intro:
    '緑の行は解答にある行、赤の行はあなたのコードだけにある行です。コードはまだ何も変えていません。',
  projectIntro:
    '緑の行は、このステップで見本に書き足す行です。参考に読んで、自分のプログラムを使い続けましょう。解答を使うと、あなたのプログラムは履歴に入ります。',
  runBoth: '並べて再生',
  yours: 'あなたのプログラム',
  theirs: '解答',
  cannotPlay: 'このプログラムは、まだ動かせません。',
  take: '解答を使う',
} satisfies typeof en;
