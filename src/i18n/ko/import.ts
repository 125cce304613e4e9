import type en from '../en/import';

export default {
  programsNote:
    '책이나 영상에서 본 코드가 있나요? 웹 페이지, 폴더, zip 파일을 놀이터 아무 데나 끌어다 놓거나 편집기에 붙여 넣으세요.',
  filesNote:
    '그림, 소리, 데이터는 하나에 5 MB까지, 라이브러리는 하나에 10 MB까지예요. 프로그램에서는 이름으로 불러와요. 뺀 파일은 ‘기록’에 남아요.',
  openFiles: '컴퓨터에서 열기',
  addFiles: '컴퓨터에서 추가',
  startNew: { canvas: '새 프로그램', p5: '새 p5 스케치' },
  newTitles: { canvas: '프로그램', p5: '스케치' },
  programName: '프로그램 이름',
  fileName: '파일 이름',
  newFileName: '새 파일(예: ball.js)',
  findFile: '파일 찾기',
  noFileFound: '이름에 그 글자가 들어간 파일이 없어요.',
  scripts: '스크립트(실행되는 순서)',
  orderNote:
    '스크립트는 그것이 필요로 하는 스크립트보다 아래에 두세요. import나 export가 있는 스크립트는 맨 나중에, import되는 순서대로 실행돼요.',
  orderByPage: (page) =>
    `어떤 스크립트를 어떤 순서로 실행할지는 ${page} 파일의 <script> 태그가 정해요. 바꾸려면 태그를 고치세요.`,
  noTag: '태그에 적혀 있지 않아서 import될 때만 실행돼요.',
  moveUp: (name) => `${name} 위로 옮기기`,
  moveDown: (name) => `${name} 아래로 옮기기`,
  moved: (name, place, count) => `${name} 파일은 ${count}개 가운데 ${place}번째예요.`,
  otherFiles: '그 밖의 파일',
  noFolder: '폴더 밖',
  fileCount: (count) => `${count}개`,
  add: '추가',
  save: '저장',
  cancel: '취소',
  rename: '이름 바꾸기',
  copy: '복사',
  remove: '빼기',
  delete: '삭제',
  keep: '그대로 두기',
  deleteForGood: '완전히 삭제',
  notDeleted: '삭제하지 못했어요. 다시 해 보세요.',
  reallyDelete: (title) => `“${title}” 프로그램과 그 기록을 삭제할까요?`,
  p5Version: 'p5 스케치의 버전',
  p5Majors: { 1: 'p5 1.11', 2: 'p5 2' },
  question: '프로그램의 질문',
  answer: '내 대답',
  ok: '확인',
  opened: (title) =>
    `새 프로그램으로 열었어요: “${title}”. 위쪽의 이름을 누르면 다른 프로그램을 볼 수 있어요.`,
  added: (names) => `${names.join(', ')} 파일을 추가했어요.`,
  more: (count) => `그 밖의 ${count}개`,
  library: '라이브러리',
  giveTab: '탭으로 꺼내기',
  makeLibrary: '라이브러리로 만들기',
  remarks: {
    guessedName: (names) =>
      `zip에 파일 이름의 인코딩이 적혀 있지 않아서 다음 이름은 짐작한 거예요: ${names.join(', ')}. 글자가 깨졌다면 ‘파일’에서 이름을 바꾸거나, 압축을 풀고 폴더를 끌어다 놓으세요.`,
    keptNotUtf8: (names) =>
      `${names.join(', ')} 파일은 UTF-8 텍스트가 아니라서 탭 없이 넣었어요. 프로그램에서 읽는 파일이라면 UTF-8로 저장한 뒤 다시 추가하세요.`,
    leftOutNotUtf8: (names) =>
      `${names.join(', ')} 파일은 UTF-8 텍스트가 아니고 페이지에서도 쓰지 않아서 넣지 않았어요.`,
    repeated: (names) => `이름이 같은 파일이 둘 있어서 나중 것만 넣었어요: ${names.join(', ')}.`,
    library: (names) =>
      `${names.join(', ')} 파일은 라이브러리로 넣어서 탭이 없어요. 직접 쓴 것이라면 ‘파일’에서 탭으로 꺼내세요.`,
    dataWithoutTab: (names) => `${names.join(', ')} 파일은 데이터로 넣어서 탭이 없어요.`,
    ownP5: (names) => `${names.join(', ')} 대신 Fledge의 p5를 써요.`,
    leftOut: (names) => `숨김 파일이거나 도구가 만든 것이라서 넣지 않았어요: ${names.join(', ')}.`,
  },
  nameFaults: {
    badName: 'ball.js 같은 이름을 쓰세요. 80자까지이고, \\ : * ? " < > | # % 문자는 쓸 수 없어요.',
    nameTaken: '이 프로그램에 같은 이름의 파일이 이미 있어요.',
    tooManyFiles: '한 프로그램에는 파일을 500개까지 넣을 수 있어요.',
  },
  refusals: {
    tooManyFiles: () =>
      '한 프로그램에는 파일을 500개까지 넣을 수 있는데, 그보다 많아져요. 바뀐 것은 없어요.',
    tooLarge: () =>
      '한 프로그램에는 코드를 500 kB까지 넣을 수 있는데, 그보다 많아져요. 라이브러리는 이름을 .min.js로 끝내면 세지 않아요. 바뀐 것은 없어요.',
    assetTooLarge: (file) => `${file} 파일은 5 MB가 넘어서 너무 커요. 바뀐 것은 없어요.`,
    libraryTooLarge: (file) =>
      `${file} 파일은 10 MB가 넘어서 라이브러리로는 너무 커요. .min.js 파일을 쓰세요. 바뀐 것은 없어요.`,
    tooLargeForTab: (file) =>
      `탭에는 모두 500 kB까지 넣을 수 있는데, ${file} 파일을 꺼내면 그보다 많아져요. 바뀐 것은 없어요.`,
    assetsTooLarge: () =>
      '한 프로그램에는 그림, 소리, 데이터, 라이브러리를 25 MB까지 넣을 수 있는데, 그보다 많아져요. 바뀐 것은 없어요.',
    notUtf8: (file) =>
      `${file} 파일은 UTF-8 텍스트가 아니라서 글자가 깨져요. 텍스트 편집기로 열어 UTF-8로 저장한 뒤 다시 해 보세요. 바뀐 것은 없어요.`,
    damagedZip: (file) =>
      `${file} 파일이 손상되었거나 잠겨 있어서 압축을 풀 수 없어요. 다시 내려받으세요. 바뀐 것은 없어요.`,
    unreadable: (file) => `${file} 파일을 읽지 못했어요. 바뀐 것은 없어요.`,
    newer: (file) =>
      `${file} 파일은 더 새로운 Fledge에서 만들었어요. 페이지를 새로 고친 뒤 다시 해 보세요. 바뀐 것은 없어요.`,
    programLeft: () =>
      '넣으려던 프로그램이 열려 있지 않아서 아무것도 추가하지 않았어요. 그 프로그램을 연 뒤 다시 해 보세요.',
    nothing: () => '프로그램도 그림도 데이터도 들어 있지 않았어요. 바뀐 것은 없어요.',
  },
} satisfies typeof en;
