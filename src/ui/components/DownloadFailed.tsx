import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { workspaceText } from '../../i18n/workspace';

/** A download that has failed. It has no `retry` while it is being tried again. */
export interface Failure {
  retry?: () => void;
}

/** Calls `load` once the component is shown. The result is undefined unless that has failed. */
export function useDownload(load: () => Promise<void>): Failure | undefined {
  const [failure, setFailure] = useState<Failure>();
  const attempt = async (): Promise<void> => {
    setFailure((failed) => failed && {});
    try {
      await load();
      setFailure(undefined);
    } catch (error) {
      console.error(error);
      setFailure({ retry: attempt });
    }
  };
  useEffect(() => void attempt(), []);
  return failure;
}

/** Stands in for a part of the page whose code could not be fetched. */
export function DownloadFailed({ message, retry }: Failure & { message?: string }): JSX.Element {
  const text = workspaceText();
  return (
    <p class="notice warning" role="alert">
      <span>{message ?? text.partMissing}</span>
      <button type="button" class="button" aria-disabled={!retry} onClick={retry}>
        {text.tryAgain}
      </button>
    </p>
  );
}
