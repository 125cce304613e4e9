import type en from '../en/tuning';

export default {
  drag: 'ドラッグ',
  dragTip: '左右にドラッグするか、Alt+↑とAlt+↓で、この数を変えられます',
  pickColour: '色を選ぶ',
  pickTip: '色を選ぶ（Alt+↓）',
} satisfies typeof en;
