import type en from '../en/handout';
import assignment from './assignment';

export default {
  name: '이름',
  how: 'QR 코드를 찍거나 링크를 여세요. 다 하면 ‘제출’을 누르고, 만들어진 링크나 파일을 선생님께 보내세요.',
  due: assignment.due,
  ownTask: assignment.ownTask,
} satisfies typeof en;
