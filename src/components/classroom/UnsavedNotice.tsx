import type { JSX } from 'preact';
import { storageRefused } from '../../classroom/storage';
import { teachText } from '../../i18n/teach';

export function UnsavedNotice(): JSX.Element | null {
  if (!storageRefused.value) return null;
  return (
    <p class="notice warning" role="alert">
      {teachText().unsaved}
    </p>
  );
}
