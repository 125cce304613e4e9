import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';

interface Props {
  class?: string;
  disabled?: boolean;
  dialog(onClose: () => void): JSX.Element;
  children: ComponentChildren;
}

/** A quiet button that opens a dialog. */
export function DialogButton({ dialog, class: look = '', ...rest }: Props): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        class={`button quiet ${look}`}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
        {...rest}
      />
      {isOpen && dialog(() => setOpen(false))}
    </>
  );
}
