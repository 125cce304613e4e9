import type { JSX } from 'preact';

interface Props {
  label: string;
  /** What the row is about, which a screen reader adds to the label. */
  subject: string;
  disabled?: boolean;
  onClick(): unknown;
}

export function RowButton({ label, subject, ...rest }: Props): JSX.Element {
  return (
    <button type="button" class="button quiet" {...rest}>
      {label} <span class="visually-hidden">{subject}</span>
    </button>
  );
}
