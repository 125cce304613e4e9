import type en from '../en/share';

export default {
  link: '링크',
  copy: '복사',
  copied: '복사했어요.',
  copyByHand: '선택해 두었어요. Ctrl+C나 ⌘+C를 눌러 복사하세요.',
  making: '링크 만드는 중…',
  saveFile: '파일로 저장',
  tooLong: 'Google 클래스룸과 일부 채팅 앱에서 링크로 보내기에는 너무 길어요. 파일로 보내세요.',
  tooLarge: '5 MB가 넘어서 보낼 수 없어요. 사라진 것은 없어요.',
  cannotMake: '링크를 만들지 못했어요. 연결을 확인한 뒤 다시 해 보세요.',
  fileIntro: (page) =>
    `Fledge에서 만든 파일이에요. 열려면 ${page} 페이지에서 이 파일을 고르거나, 아래 링크를 브라우저에 붙여 넣으세요.`,
  qrCode: '링크의 QR 코드',
  loopbackTitle: '여기서 만든 링크는 이 컴퓨터에서만 열려요.',
  loopback: (host) =>
    `“${host}” 주소는 어느 컴퓨터에서나 그 컴퓨터 자신을 가리켜서, 학생이나 친구는 열 수 없어요. 인터넷에 공개된 Fledge에서 링크를 만드세요. 또는 아래 명령으로 Fledge를 시작하고 이 컴퓨터의 네트워크 주소로 여세요.`,

  shareTitle: '이 프로그램 공유',
  shareIntro:
    '이 링크가 있으면 누구나 지금의 프로그램을 똑같은 난수로 볼 수 있어요. 내 프로그램을 바꿀 수는 없어요.',
  moreFiles: (count) => `그 밖의 ${count}개`,
  sharedProgram: '공유된 프로그램',
  sharedNote: '마음대로 바꿔 보세요. 저장되지 않고, 내 작업도 그대로예요.',
  keep: '내 놀이터에 보관',
  keepFailed: '이 브라우저는 작업을 저장하지 않고 있어요. 대신 ‘공유’로 링크를 남겨 두세요.',

  openTitle: '링크나 파일 열기',
  openIntro: '링크 전체를 여기에 붙여 넣거나, 받은 파일을 고르세요.',
  paste: '링크 또는 메시지',
  open: '열기',
  chooseFile: '파일 선택',
  nothingFound: 'Fledge 링크가 들어 있지 않아요.',
  troubles: {
    incomplete: [
      '링크가 중간에 잘렸어요',
      '끝부분이 없어요. 채팅 앱이 긴 링크를 자를 때가 있어요. 다시 보내 달라고 하거나 파일로 받으세요.',
    ],
    damaged: [
      '링크가 손상되었어요',
      '오는 길에 일부가 바뀌었어요. 다시 보내 달라고 하거나 파일로 받으세요.',
    ],
    newer: [
      '더 새로운 Fledge의 링크예요',
      '페이지를 새로 고치세요. 그래도 안 되면 이 사이트를 업데이트해야 해요.',
    ],
    tooLarge: ['너무 커서 열 수 없어요', '내용이 5 MB를 넘어요.'],
    offline: [
      '열지 못했어요',
      'Fledge의 일부를 가져오지 못했어요. 연결을 확인한 뒤 페이지를 새로 고치세요.',
    ],
  },

  feedback: '선생님의 의견',
  feedbackFor: (name) => `${name} 학생에게`,
  openProgram: '제출한 코드 열기',
} satisfies typeof en;
