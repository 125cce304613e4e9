import type en from '../en/export';

export default {
  ways: {
    page: {
      title: '웹 페이지',
      note: '인터넷 없이 실행되는 파일 하나예요. 놀이터에 끌어다 놓으면 다시 고칠 수 있어요.',
      action: 'HTML 저장',
    },
    zip: { title: '소스 파일', note: '코드와 그림을 있는 그대로 담아요.', action: 'zip 저장' },
    picture: { title: '그림', note: '지금 보이는 그대로의 캔버스예요.', action: 'PNG 저장' },
    clip: {
      title: '애니메이션',
      note: '클릭과 키 입력까지 담은 이번 실행이에요.',
      action: 'GIF 저장',
    },
  },
  anotherRun:
    '이 프로그램은 똑같이 되풀이할 수 없어요. GIF는 같은 클릭과 키 입력으로 처음부터 새로 실행한 것이라서 결과가 다를 수 있어요.',
  length: '길이',
  seconds: (count) => `${count}초`,
  from: '시작 위치',
  fromStart: '처음부터',
  fromNow: '지금 프레임부터',
  making: 'GIF 만드는 중',
  cancel: '취소',
  saved: (name) => `“${name}” 파일로 저장했어요.`,
  troubles: {
    broken: '이 프로그램은 아직 실행할 수 없어요. ‘문제’에 나온 것을 고치거나 zip으로 저장하세요.',
    noCanvas: '그림으로 담을 캔버스가 없어요. 무언가를 그리는 프로그램을 먼저 실행하세요.',
    failed: '만들지 못했어요. 연결 상태와 프로그램이 실행되는지 확인한 뒤 다시 해 보세요.',
  },
  embed: '다른 사이트에 넣기',
  embedWhat: '보여 줄 것',
  embedStep: '이 단계의 처음 모습',
  embedProgram: '내 코드',
  embedCode: '삽입 코드',
  tooLargeToEmbed:
    '삽입 코드에 담기에는 너무 커요. 웹 페이지로 저장해서 그 페이지를 사이트에 올리세요.',
  openInFledge: 'Fledge에서 열기',
  noStep: '이 강좌에는 그런 단계가 없어요. 삽입 코드의 주소를 확인하세요.',
} satisfies typeof en;
