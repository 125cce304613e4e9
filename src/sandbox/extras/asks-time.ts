const SCHEDULING = /\.(start|stop|\w+AtTime|cancelScheduledValues)\((?:[^()]|\([^()]*\))*\)/g;
const NAMING = /\b(?:const|let|var) +(\w+) *= *[\w.]+\.currentTime\b[^;,\n]*/g;
const READING = /\bcurrentTime\b(?!\s*=[^=])/;

/** Whether code reads `currentTime` for anything but saying when a sound is to play. */
export function asksTime(code: string): boolean {
  const rest = code.replace(SCHEDULING, '');
  const isUsed = (name: string): boolean => rest.split(new RegExp(`\\b${name}\\b`)).length > 2;
  return READING.test(rest.replace(NAMING, (naming, name) => (isUsed(name) ? naming : '')));
}
