/** A line, with its file if that is not the one that the advice is about. */
interface Line {
  line: number;
  file?: string;
}

const on = ({ line, file }: Line): string => (file ? `line ${line} of ${file}` : `line ${line}`);
const during = (frame: number): string => (frame === 0 ? 'In the set-up' : `In frame ${frame}`);

export default {
  /** `code` was `value`. One of `why` follows, and then `effect`. */
  was: (frame: number, code: string, value: string, at?: Line) =>
    `${during(frame)}, \`${code}\` was \`${value}\`${value === 'NaN' ? ' (“not a number”)' : ''}${at ? ` on ${on(at)}` : ''}.`,
  why: {
    leftOut: (key: string) => `The object that is made here has no \`${key}\`. Give it one.`,
    misspelt: (key: string, meant: string) =>
      `That object has no \`${key}\`. Did you mean \`${meant}\`?`,
    noField: (key: string, keys: string[]) =>
      `There is no \`${key}\` in it${keys.length > 0 ? `, only ${keys.map((each) => `\`${each}\``).join(', ')}` : ''}.`,
    noItem: (index: string, length: number) =>
      length === 0
        ? `The list is empty, so it has no item ${index}.`
        : `The list has no item ${index}. Its items are numbered from 0 to ${length - 1}.`,
    noArgument: (name: string, parameter: string) =>
      `This call gives \`${name}\` too few values, so none is left for \`${parameter}\`.`,
    noReturn: (name: string) =>
      `\`${name}\` finished without giving a value back. Does it need a \`return\`?`,
    noValue: () => 'It was made here without a value, and was used before it got one.',
    byZero: (sum: string) =>
      `It worked out \`${sum}\`, and nothing can be divided by 0. Use an \`if\` to divide only when that number is not 0.`,
    sum: (sum: string) => `It worked out \`${sum}\`, which has no answer that is a number.`,
    result: () => 'That call had nothing to give back.',
    written: () => 'That is not a number that can be drawn with.',
  },
  calledFrom: (at: Line) => `This function was called from ${on(at)}.`,
  effect: (method: string, at: Line, frame?: number) =>
    `That is why \`${method}\` did nothing on ${on(at)}${frame === undefined ? '' : `, in frame ${frame}`}.`,
  paragraph: (sentences: string[]) => sentences.join(' '),
};
