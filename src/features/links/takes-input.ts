import { hasTab } from '../../core/file-kinds';
import type { Files } from '../../core/program';

const EVENT =
  /(['"`]|\bon)(key(down|up|press)|(pointer|mouse)(down|up|move)|touch(start|move|end)|click|wheel|input|change)(['"`]|\s*=)/;
const P5_INPUT =
  /\b(mouse([XY]|IsPressed|Pressed|Released|Clicked|Moved|Dragged|Wheel)|key(Pressed|Released|Typed|IsDown|IsPressed)|touch(Started|Moved|Ended)|create(Button|Slider))\b/;
const QUESTION = /\b(prompt|confirm)\(/;
const LINE_COMMENT = /(^|\s)\/\/.*/g;

/** A guess from its words at whether a program is one to play, and not only to watch. */
export function takesInput(files: Files): boolean {
  const code = files.filter(hasTab).map(({ text }) => text.replace(LINE_COMMENT, ''));
  return code.some((text) => [EVENT, P5_INPUT, QUESTION].some((words) => words.test(text)));
}
