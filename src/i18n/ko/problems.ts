import type en from '../en/problems';

export default {
  title: '문제',
  line: (line) => `${line}번째 줄`,
  lineInFile: (line, file) => `${file} ${line}번째 줄`,
  error: '오류',
  warning: '주의',
  fix: '고치기',
  keepGoing: '계속하기',
  showInLines: '한 줄씩 보기',
  original: '원래 메시지',
  more: (count) => `${count}개가 더 있어요. 여기 있는 것부터 고치세요.`,
  whyEmpty: '캔버스가 왜 비어 있나요?',
  announcement: (line, advice) =>
    line ? `${line}번째 줄에 문제가 있어요. ${advice}` : `문제가 있어요. ${advice}`,
  unexplained: '프로그램에 문제가 있어요.',
  helpMissing: '문제 설명을 가져오지 못했어요.',
} satisfies typeof en;
