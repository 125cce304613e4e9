import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { hashOf, type Work } from '../../../core/work';
import { addStyles } from '../../../ui/add-styles';
import { usePromise } from '../../../ui/components/use-promise';
import type { BrowserStore } from '../../../workspace/saved-work/browser-store';
import styles from '../program-picture.css?inline';
import { pictureOf } from '../program-pictures';

addStyles(styles);

/** It has its room from the start, and asks for its picture only while it is in view. */
export function ProgramPicture({ store, work }: { store: BrowserStore; work: Work }): JSX.Element {
  const box = useRef<HTMLSpanElement>(null);
  const [isInView, setInView] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) =>
      setInView(entries.at(-1)?.isIntersecting ?? false),
    );
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  const hash = useMemo(() => isInView && hashOf(work.files), [isInView, work.files]);
  const { value, error } = usePromise(
    async (signal) => (hash ? pictureOf(store, work, signal) : undefined),
    [hash],
  );
  return (
    <span
      ref={box}
      class="program-picture"
      aria-hidden="true"
      aria-busy={value === undefined && !error}
    >
      {value && <img src={value} alt="" />}
    </span>
  );
}
