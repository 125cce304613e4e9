import type en from '../en/playground';

export default {
  programs: '내 프로그램',
  firstTitle: '나의 첫 프로그램',
  starterComment: '마음껏 쓰는 페이지예요. 뭐든 바꾸거나 새로 시작하세요.',
  copyTitle: (title) => `${title} 사본`,
  deletedElsewhere: '이 프로그램은 다른 창에서 삭제됐어요. 여기에서 고치면 다시 저장돼요.',
  dropHere: '웹 페이지, zip, 스크립트, 그림, 데이터를 끌어다 놓으세요.',
  intakeFailed: '가져오지 못했어요. 연결을 확인한 뒤 다시 해 보세요. 바뀐 것은 없어요.',
} satisfies typeof en;
