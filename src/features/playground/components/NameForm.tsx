import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { importText } from '../../../i18n/import';

interface Props {
  label: string;
  action: string;
  value?: string;
  /** Gives the reason if the name will not do. */
  onName(name: string): string | undefined;
  /** Makes it a form that has just been asked for, and takes the focus. */
  onCancel?(): void;
}

export function NameForm({ label, action, value = '', onName, onCancel }: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const [fault, setFault] = useState<string>();
  useLayoutEffect(() => {
    if (!onCancel) return;
    const dialog = input.current?.closest('dialog');
    input.current?.focus();
    input.current?.select();
    return () => dialog?.querySelector('button')?.focus();
  }, []);
  const submit = (event: Event): void => {
    event.preventDefault();
    setFault(onName(input.current?.value ?? ''));
  };
  return (
    <form class="name-form" onSubmit={submit}>
      <input
        ref={input}
        class="field"
        aria-label={label}
        placeholder={label}
        defaultValue={value}
        required
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
      />
      <button type="submit" class="button">
        {action}
      </button>
      {onCancel && (
        <button type="button" class="button quiet" onClick={onCancel}>
          {importText().cancel}
        </button>
      )}
      {fault && <small role="alert">{fault}</small>}
    </form>
  );
}
