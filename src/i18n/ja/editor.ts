import type en from '../en/editor';

export default {
  name: 'コード',
  keyboardHelp:
    '入力を始めたあとは、Tabキーで字下げします。エディターから出るには、Escキー、Tabキーの順に押します。',
  diffName: '変更点',
  completions: '入力候補',
  unchangedLines: '変更のない$行',
  hiddenCharacter: '見えない文字',
  selectionDeleted: '選択した部分を削除しました',
  yourTurn: 'やってみよう',
} satisfies typeof en;
