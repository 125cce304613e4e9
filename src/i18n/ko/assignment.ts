import type en from '../en/assignment';

export default {
  title: '과제',
  loading: '과제를 여는 중…',
  due: (day) =>
    `마감: ${day.toLocaleDateString('ko', { weekday: 'long', day: 'numeric', month: 'long' })}`,
  left: (left, all) =>
    left === 0 ? '다 했어요. 이제 제출하세요!' : `단계 ${all}개 중 ${left}개 남음`,
  done: '완료',
  toDo: '할 일',
  lost: (count) => `이 과제의 단계 ${count}개가 이 사이트의 강좌에 없어요. 선생님께 알려 주세요.`,
  ownTask: '선생님이 낸 문제',
  handIn: '제출',
  name: '이름',
  nameHelp: '선생님이 아시는 이름으로, 매번 똑같이 써 주세요.',
  unfinished: (count) =>
    `아직 단계가 ${count}개 남았어요. 지금 제출하고 나중에 다시 제출해도 돼요.`,
  make: '제출물 만들기',
  send: '하나 더 남았어요. 이것을 링크나 파일로 선생님께 보내세요. Fledge가 대신 보내 주지는 않아요.',
  holds: '이름, 단계별 코드, 어떤 힌트와 풀이를 열었는지가 들어 있어요.',
} satisfies typeof en;
