import type { JSX } from 'preact';
import { teachText } from '../../i18n/teach';
import { pageFailures } from '../../ui/storage/failures';

export function UnsavedNotice(): JSX.Element | null {
  if (!pageFailures.any.value) return null;
  return (
    <p class="notice warning" role="alert">
      {teachText().unsaved}
    </p>
  );
}
