const MARK = '#/';

/** The name of the file that an element has loaded, or '' if it is none that loads by name. */
export function fileNameOf({ src }: { src?: unknown }): string {
  if (typeof src !== 'string') return '';
  // `Assets` ends each address in the path that the program gave.
  const mark = src.lastIndexOf(MARK);
  if (mark < 0) return '';
  return unescape(src.slice(mark + MARK.length))
    .replace(/[?#].*/, '')
    .replace(/.*[/\\]/, '');
}
