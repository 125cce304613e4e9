import type { JSX } from 'preact';
import { editorText } from '../../i18n/editor';
import { menuText } from '../../i18n/menu';
import { addStyles } from '../../ui/add-styles';
import { Dialog } from '../../ui/components/Dialog';
import { usesCommandKey } from '../editor/shortcuts';
import styles from './keys.css?inline';

addStyles(styles);

/** Keys with `+` between them are held together, and with a space pressed in turn. */
const KEYS = [
  ['run', 'Ctrl+Enter', '⌘+Return'],
  ['save', 'Ctrl+S', '⌘+S'],
  ['undo', 'Ctrl+Z', '⌘+Z'],
  ['redo', 'Ctrl+Y', 'Shift+⌘+Z'],
  ['find', 'Ctrl+F', '⌘+F'],
  ['tidy', 'Shift+Alt+F', 'Shift+Option+F'],
  ['comment', 'Ctrl+/', '⌘+/'],
  // A Mac keeps Control+Space for changing its input method.
  ['suggest', 'Ctrl+Space', 'Option+I'],
  ['help', 'F1', 'fn+F1'],
  ['leave', 'Esc Tab', 'Esc Tab'],
] as const;

function Keys({ keys }: { keys: string }): JSX.Element {
  const between: Record<string, string> = { '+': ' + ', ' ': menuText().keys.andThen };
  return (
    <dd translate={false}>
      {keys.split(/([+ ])/).map((part) => between[part] ?? <kbd key={part}>{part}</kbd>)}
    </dd>
  );
}

export function KeysDialog({ onClose }: { onClose(): void }): JSX.Element {
  const text = menuText().keys;
  return (
    <Dialog title={editorText().keys} onClose={onClose}>
      <dl class="key-list">
        {KEYS.map(([action, elsewhere, onMac]) => (
          <div key={action}>
            <dt>{text[action]}</dt>
            <Keys keys={usesCommandKey() ? onMac : elsewhere} />
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
