export default {
  title: 'Problems',
  line: (line: number) => `line ${line}`,
  lineInFile: (line: number, file: string) => `${file}, line ${line}`,
  error: 'Error',
  warning: 'Warning',
  fix: 'Fix',
  keepGoing: 'Keep going',
  showInLines: 'Show in Lines',
  original: 'The original message',
  more: (count: number) => `There ${count === 1 ? 'is 1' : `are ${count}`} more. Mend these first.`,
  whyEmpty: 'Why is my canvas empty?',
  announcement: (line: number | undefined, advice: string) =>
    line ? `Problem on line ${line}. ${advice}` : `Problem. ${advice}`,
  unexplained: 'The program has a problem.',
  helpMissing: 'Explanations of problems could not be fetched.',
};
