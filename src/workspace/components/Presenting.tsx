import type { JSX } from 'preact';
import { classToolsText } from '../../i18n/class-tools';
import { presenting } from '../presenting';
import '../styles/presenting.css';

const stop = (): void => {
  presenting.value = false;
};

export function StopPresenting(): JSX.Element | null {
  if (!presenting.value) return null;
  return (
    <button type="button" class="button quiet" onClick={stop}>
      {classToolsText().stopPresenting}
    </button>
  );
}
