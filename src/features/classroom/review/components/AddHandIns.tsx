import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { reviewText } from '../../../../i18n/review';
import { shareText } from '../../../../i18n/share';
import { Button, Field, FileButton } from '../../../../ui/components/controls';
import { droppedFiles } from '../../../../ui/dropped-files';
import { type Gathered, gatherFiles, gatherText } from '../../../links/gather';
import { pageFragment } from '../../../links/long-tokens';
import type { Receipt } from '../inbox';
import type { Review } from '../review';

const MOST_REFUSALS = 20;

function ReceiptView({ added, repeated, refusals }: Receipt): JSX.Element {
  const text = reviewText();
  return (
    <>
      <p>
        {text.added(added)} {repeated > 0 && text.repeated(repeated)}
      </p>
      {refusals.slice(0, MOST_REFUSALS).map((refusal) => (
        <p key={refusal} class="notice warning">
          {refusal.source && <strong>{refusal.source}</strong>} {text.refusals[refusal.reason]}
        </p>
      ))}
      {refusals.length > MOST_REFUSALS && (
        <p>{text.moreRefusals(refusals.length - MOST_REFUSALS)}</p>
      )}
    </>
  );
}

/** Takes hand-ins that are pasted, chosen, dropped anywhere on the page, or in its own address. */
export function AddHandIns({ review }: { review: Review }): JSX.Element {
  const text = reviewText();
  const [pasted, setPasted] = useState('');
  const outcome = useSignal<Receipt | string>('');

  /** Says whether anything was taken in. */
  const take = async (gathering: Gathered | Promise<Gathered>): Promise<boolean> => {
    outcome.value = text.reading;
    try {
      const receipt = await review.add(await gathering);
      outcome.value = receipt;
      return receipt.added + receipt.repeated > 0;
    } catch {
      outcome.value = shareText().troubles.offline.join('. ');
      return false;
    }
  };

  useEffect(() => {
    const takeAddress = async (): Promise<void> => {
      if (!location.hash) return;
      const gathered = gatherText((await pageFragment()) ?? '');
      if (gathered.found.length === 0) outcome.value = text.flaws.incomplete;
      // Left in the address, an erased hand-in would come back at the next reload.
      else if (await take(gathered)) history.replaceState(null, '', location.pathname);
    };
    const carriesFiles = (event: DragEvent): boolean => {
      const hasFiles = event.dataTransfer?.types.includes('Files') ?? false;
      if (hasFiles) event.preventDefault();
      return hasFiles;
    };
    const drop = (event: DragEvent): void => {
      if (carriesFiles(event) && event.dataTransfer)
        void take(droppedFiles(event.dataTransfer).then(gatherFiles));
    };
    const listening = new AbortController();
    const options = { signal: listening.signal };
    addEventListener('hashchange', takeAddress, options);
    addEventListener('dragover', carriesFiles, options);
    addEventListener('drop', drop, options);
    void takeAddress();
    return () => listening.abort();
  }, []);

  const addPasted = async (): Promise<void> => {
    if (await take(gatherText(pasted))) setPasted((now) => (now === pasted ? '' : now));
  };
  const isEmpty = review.entries.value.length === 0;
  const shown = outcome.value;
  return (
    <div class={isEmpty ? 'add-hand-ins empty' : 'add-hand-ins'}>
      <Field
        label={text.paste}
        help={text.pasteHelp}
        rows={isEmpty ? 6 : 1}
        isCode
        value={pasted}
        onInput={setPasted}
      />
      <div class="row">
        <Button look="primary" onClick={addPasted}>
          {text.add}
        </Button>
        <FileButton
          label={text.chooseFiles}
          takes="files"
          onFiles={(files) => take(gatherFiles(files))}
        />
        <FileButton
          label={text.chooseFolder}
          takes="folder"
          onFiles={(files) => take(gatherFiles(files))}
        />
      </div>
      <div class="receipt" role="status">
        {typeof shown === 'string' ? shown : <ReceiptView {...shown} />}
      </div>
    </div>
  );
}
