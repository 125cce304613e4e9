export default {
  title: 'Problems',
  line: (line: number) => `line ${line}`,
  lineInFile: (line: number, file: string) => `${file}, line ${line}`,
  error: 'Error',
  warning: 'Warning',
  fix: 'Fix',
  original: 'The original message',
  more: (count: number) => `There ${count === 1 ? 'is 1' : `are ${count}`} more. Mend these first.`,
  whyEmpty: 'Why is my canvas empty?',
  announcement: (line: number | undefined, advice: string) =>
    line ? `Problem on line ${line}. ${advice}` : `Problem. ${advice}`,
  helpMissing:
    'The program has a problem, but the explanation could not be loaded. Check your connection, then reload the page.',
};
