import type en from '../en/share';

export default {
  link: '링크',
  copy: '복사',
  copied: '복사했어요.',
  copyByHand: '선택해 두었어요. Ctrl+C나 ⌘+C를 눌러 복사하세요.',
  making: '링크 만드는 중…',
  saveFile: '파일로 저장',
  tooLong: 'Google 클래스룸과 일부 채팅 앱에서 링크로 보내기에는 너무 길어요. 파일로 보내세요.',
  onlyAsFile: '링크에 담기에는 너무 커서 파일로 보내요. 여는 방법은 파일에 적혀 있어요.',
  carries: (names, size) => `직접 넣은 파일도 코드와 함께 가요: ${names.join(', ')} (${size}).`,
  missing: {
    sender: (names) => `이 컴퓨터에 ${names.join(', ')} 파일이 없어서 받는 사람에게도 가지 않아요.`,
    receiver: (names) =>
      `이 프로그램에는 ${names.join(', ')} 파일이 빠져 있어요. 만든 사람에게 다시 공유해 달라고 하세요.`,
  },
  tooLarge: '40 MB가 넘어서 보낼 수 없어요. 사라진 것은 없어요.',
  cannotMake: '링크를 만들지 못했어요. 연결을 확인한 뒤 다시 해 보세요.',
  fileIntro: (page) => `Fledge에서 만든 파일이에요. 열려면 ${page} 페이지에서 이 파일을 고르세요.`,
  qrCode: '링크의 QR 코드',
  loopbackTitle: '여기서 만든 링크는 이 컴퓨터에서만 열려요.',
  loopback: (host) =>
    `“${host}” 주소는 어느 컴퓨터에서나 그 컴퓨터 자신을 가리켜서, 학생이나 친구는 열 수 없어요. 인터넷에 공개된 Fledge에서 링크를 만드세요. 또는 아래 명령으로 Fledge를 시작하고 이 컴퓨터의 네트워크 주소로 여세요.`,

  shareTitle: '이 프로그램 공유',
  shareIntro: '링크가 있으면 누구나 지금의 프로그램을 받아요. 내 프로그램을 바꿀 수는 없어요.',
  title: '제목',
  opensAs: '링크로 열리는 것',
  views: {
    play: { name: '플레이용', note: '프로그램만 화면 가득 보여 줘요.' },
    shared: { name: '코드와 함께', note: '코드 옆에서 똑같은 난수로 실행해요.' },
  },
  tryIt: '링크 열어 보기',
  scan: '휴대폰 카메라로 비춰 보세요.',
  enlargeQrCode: '크게 보기',
  noQrCode:
    'QR 코드로 만들기에는 너무 길어요. 메시지로 보내세요. 코드를 줄이거나 Fledge의 그림과 소리를 쓰면 링크가 짧아져요.',
  play: {
    pause: '일시 정지',
    resume: '재생',
    goOn: '플레이하기',
    again: '다시 하기',
    fullScreen: '전체 화면',
    leaveFullScreen: '전체 화면 끝내기',
    seeCode: '코드 보기',
    troubles: {
      broken: (line) =>
        `이 프로그램${line ? `의 ${line}번째 줄` : ''}에 실수가 있어요. 내 잘못이 아니에요. 만든 사람에게 알려 주거나 코드를 살펴보세요.`,
      stuck: '프로그램이 더 나아가지 못해서 멈췄어요.',
      froze: '이 프로그램은 지난번에 먹통이 된 것 같아서 아직 시작하지 않았어요.',
      offline: 'Fledge의 일부를 가져오지 못했어요. 연결을 확인한 뒤 다시 해 보세요.',
    },
  },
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
  cannotHold:
    '이 브라우저는 아무것도 저장하지 않고 있어서 이렇게 큰 파일은 여기서 열 수 없어요. 놀이터에 끌어다 놓으세요.',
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
    tooLarge: ['너무 커서 열 수 없어요', '내용이 40 MB를 넘어요.'],
    fileElsewhere: [
      '이 주소에는 파일이 필요해요',
      '이 브라우저에 없는 파일을 가리키는 주소예요. 그 파일을 고르거나, 보내 달라고 하세요.',
    ],
    offline: [
      '열지 못했어요',
      'Fledge의 일부를 가져오지 못했어요. 연결을 확인한 뒤 페이지를 새로 고치세요.',
    ],
  },

  feedback: '선생님의 의견',
  feedbackFor: (name) => `${name} 학생에게`,
  openProgram: '제출한 코드 열기',
} satisfies typeof en;
