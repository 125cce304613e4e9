import { signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import { useEffect } from 'preact/hooks';
import { requested } from '../requested-download';
import { DownloadFailed, type Failure, useDownload } from './DownloadFailed';

type Load<Props> = () => Promise<FunctionComponent<Props>>;

/** A part of the page whose code is fetched when it is first shown. Failure is shown in its place. */
export function lazy<Props extends object>(
  load: Load<Props>,
  Failed: FunctionComponent<Props & Failure> = ({ retry }) => <DownloadFailed retry={retry} />,
): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props> | undefined>(undefined);
  return (props) => {
    const failure = useDownload(async () => {
      loaded.value ??= await load();
    });
    const Component = loaded.value;
    return Component ? <Component {...props} /> : failure && <Failed {...props} {...failure} />;
  };
}

/** A dialog whose code is fetched when it is first opened. If that fails, it closes and says so. */
export function lazyDialog<Props extends { onClose(): void }>(
  load: Load<Props>,
): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props> | undefined>(undefined);
  return (props) => {
    useEffect(() => {
      void requested(load()).then((component) => {
        if (component) loaded.value = component;
        else props.onClose();
      });
    }, []);
    const Component = loaded.value;
    return Component && <Component {...props} />;
  };
}
