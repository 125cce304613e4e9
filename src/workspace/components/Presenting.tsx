import type { JSX } from 'preact';
import { classToolsText } from '../../i18n/class-tools';
import { presenting } from '../presenting';
import '../styles/presenting.css';

const present = (isOn: boolean): void => {
  presenting.value = isOn;
};

export function StopPresenting(): JSX.Element | null {
  if (!presenting.value) return null;
  return (
    <button type="button" class="button quiet" onClick={() => present(false)}>
      {classToolsText().stopPresenting}
    </button>
  );
}

/** An item for the workspace's menu. */
export function PresentingSwitch(): JSX.Element {
  return (
    <label>
      <input
        type="checkbox"
        checked={presenting.value}
        onChange={({ currentTarget }) => present(currentTarget.checked)}
      />
      {classToolsText().presenting}
    </label>
  );
}
