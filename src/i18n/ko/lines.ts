import type en from '../en/lines';

const count = (number: number): string => number.toLocaleString('ko');

export default {
  moves: {
    previous: '이전 줄',
    next: '다음 줄',
    over: '함수 건너뛰기',
    nextTurn: '다음 바퀴',
    nextShape: '다음 도형',
  },
  tips: {
    previous: '바로 전에 실행한 줄로 돌아가기',
    next: '다음 줄 실행하기(함수를 부르면 그 안으로 들어가요)',
    over: '함수 안으로 들어가지 않고 다음 줄 실행하기',
    nextTurn: '반복문의 다음 바퀴로 가기',
    nextShape: '다음에 도형을 그리는 줄로 가기. 캔버스의 도형을 클릭해도 돼요.',
  },
  runTo: '이 줄까지 실행',
  runToTip: '코드의 줄 번호를 클릭해도 돼요',
  lineNumber: '줄 번호',
  slider: '프레임 안의 위치',
  close: '한 줄씩 닫기',
  setUp: '준비',
  frame: (frame) => `프레임 ${frame}`,
  trace: '추적표',
  rows: { turn: '바퀴', call: '호출', line: '줄' },
  nothingChanges: '여기서는 바뀌는 변수가 없어요.',
  someRows: (shown, all) =>
    `${count(all)}행 가운데 ${shown}행이 보여요. 첫 행이나 마지막 행을 누르면 더 볼 수 있어요.`,
  scopeTip: '이 표 보기',
  turnOf: (turn, line) => `${line}번째 줄 반복문의 ${turn}번째 바퀴`,
  loopOver: (line) => `${line}번째 줄 반복문 끝`,
  loopAt: (line) => `${line}번째 줄의 반복문`,
  functionAt: (line) => `${line}번째 줄의 함수`,
  at: (line, file) => (file ? `${file} ${line}번째 줄` : `${line}번째 줄`),
  is: (name, value) => `${name} 값은 ${value}`,
  became: (name, value) => `${name}의 새 값은 ${value}`,
  pause: '. ',
  working: '이 프레임까지 다시 실행하고 있어요…',
  workingLate: (early) =>
    `이 프레임까지 다시 실행하고 있어요… 아무 프레임이나 괜찮다면 ‘프레임 ${early}’ 쪽이 더 빨라요.`,
  earlyFrame: (early, paused) =>
    `지금은 ${early}번째 프레임이에요. 프로그램이 멈춰 있는 ${paused}번째 프레임은 여는 데 시간이 더 걸려요.`,
  playing: '한 줄씩은 프레임 하나의 속을 보는 도구예요. 보고 싶은 곳에서 일시 정지하세요.',
  edited: '새 코드가 실행되기를 기다리고 있어요…',
  notRun: '코드가 바뀌었어요. 실행을 누르면 한 줄씩 볼 수 있어요.',
  cannotRun: '이 코드는 아직 실행되지 않아서 따라갈 줄이 없어요.',
  failed: '이 프로그램을 따라가지 못했어요. 필요한 부분을 가져오지 못했을 수 있어요.',
  unrepeatable: (name) =>
    `이 프로그램은 똑같이 다시 실행할 수 없는 ${name} 기능을 써요. 그래서 준비 부분만 볼 수 있어요.`,
  keepsTo: (name) => `${name}에 관한 줄만 보여요.`,
  part: (from, until, total) =>
    `긴 프레임이라 일부만 추적해요(문장 ${count(total)}개 가운데 ${count(from)}~${count(until)}번째).`,
  partOfMore: (from, until, total) =>
    `아주 긴 프레임이라 일부만 추적해요(${count(total)}개가 넘는 문장 가운데 ${count(from)}~${count(until)}번째).`,
  threw: (line) => `${line}번째 줄에서 오류가 나서 멈춰요.`,
  notReached: '프로그램이 이 프레임까지 오지 않아요.',
  noLines: '여기서는 내가 쓴 줄이 실행되지 않아요.',
  missed: (line) => `여기서는 ${line}번째 줄이 실행되지 않아요.`,
} satisfies typeof en;
