import type en from '../en/handout';
import assignment from './assignment';

export default {
  name: '名前',
  how: 'QRコードを読み取るか、リンクを開いてください。終わったら「提出」を押し、できたリンクかファイルを先生に送ります。',
  due: assignment.due,
  ownTask: assignment.ownTask,
} satisfies typeof en;
