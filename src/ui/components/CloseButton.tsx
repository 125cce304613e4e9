import type { JSX } from 'preact';
import { workspaceText } from '../../i18n/workspace';
import { Icon } from './Icon';

export function CloseButton({ onClick }: { onClick(): void }): JSX.Element {
  return (
    <button type="button" class="button quiet" aria-label={workspaceText().close} onClick={onClick}>
      <Icon name="close" />
    </button>
  );
}
