import type { JSX } from 'preact';
import { teachText } from '../../i18n/teach';
import { storageRefused } from './storage';

export function UnsavedNotice(): JSX.Element | null {
  if (!storageRefused.value) return null;
  return (
    <p class="notice warning" role="alert">
      {teachText().unsaved}
    </p>
  );
}
