import type en from '../en/tuning';

export default {
  drag: '드래그',
  dragTip: '좌우로 드래그하거나 Alt+↑, Alt+↓ 키를 눌러 이 숫자를 바꾸세요',
  pickColour: '색 고르기',
  pickTip: '색 고르기(Alt+↓)',
} satisfies typeof en;
