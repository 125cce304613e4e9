import type en from '../en/export';

export default {
  ways: {
    page: {
      title: 'ウェブページ',
      note: 'インターネットなしで動く1つのファイルです。プレイグラウンドにドロップすると、また編集できます。',
      action: 'HTMLを保存',
    },
    zip: {
      title: 'ソースファイル',
      note: 'コードと画像を、そのまま保存します。',
      action: 'zipを保存',
    },
    picture: { title: '画像', note: '今見えているとおりのキャンバスです。', action: 'PNGを保存' },
    clip: {
      title: 'アニメーション',
      note: 'クリックやキー操作もふくめた、今回の実行です。',
      action: 'GIFを保存',
    },
  },
  anotherRun:
    'このプログラムは、まったく同じようには再現できません。GIFは、同じクリックやキー操作で最初から実行しなおしたものなので、ちがう結果になることがあります。',
  length: '長さ',
  seconds: (count) => `${count}秒`,
  from: '開始位置',
  fromStart: '最初から',
  fromNow: '今のフレームから',
  making: 'GIFを作っています',
  cancel: 'キャンセル',
  saved: (name) => `「${name}」として保存しました。`,
  troubles: {
    broken:
      'このプログラムは、まだ実行できません。「問題」に出ているところを直すか、zipで保存してください。',
    noCanvas: '画像にするキャンバスがありません。先に、何かを描くプログラムを実行してください。',
    failed:
      '作れませんでした。接続と、プログラムが動くことを確かめてから、もう一度試してください。',
  },
  embed: 'ほかのサイトに埋めこむ',
  embedWhat: '表示するもの',
  embedStep: 'このステップの最初の状態',
  embedProgram: '自分のコード',
  embedCode: '埋めこみコード',
  tooLargeToEmbed:
    '埋めこみコードには大きすぎます。ウェブページとして保存し、それをサイトに置いてください。',
  openInFledge: 'Fledgeで開く',
  noStep: 'このコースには、そのステップがありません。埋めこみコードのアドレスを確かめてください。',
} satisfies typeof en;
