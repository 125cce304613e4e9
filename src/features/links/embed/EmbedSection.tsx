import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { exportText } from '../../../i18n/export';
import { Choice, CopyField } from '../../../ui/components/controls';
import { usePromise } from '../../../ui/components/use-promise';
import type { Workspace } from '../../../workspace/workspace';
import { programLink } from '../addresses';
import { LinkFailure, LoopbackNotice, whyLong } from '../components/LinkBox';
import { MissingAssets } from '../components/MissingAssets';
import { pack } from '../format/pack';
import { LONGEST_ADDRESS } from '../limits';
import { programIn, titleIn } from '../program-in';
import { home } from '../share';
import { embedCode, stepEmbedAddress, stepIn } from './addresses';

export function EmbedSection({
  workspace,
  title,
}: {
  workspace: Workspace;
  title: string;
}): JSX.Element {
  const text = exportText();
  const step = stepIn(workspace);
  const [shown, setShown] = useState(step ? 'step' : 'program');
  const { value: made, error } = usePromise(async () => {
    if (step && shown === 'step') return { link: stepEmbedAddress(step), program: undefined };
    const program = await programIn(workspace, titleIn(workspace));
    return { link: programLink(home(), 'embed', await pack('program', program)), program };
  }, [shown]);
  return (
    <div class="stack">
      {step && (
        <Choice
          label={text.embedWhat}
          value={shown}
          options={[
            ['step', text.embedStep],
            ['program', text.embedProgram],
          ]}
          onChange={setShown}
        />
      )}
      {made &&
        (made.link.length <= LONGEST_ADDRESS ? (
          <CopyField label={text.embedCode} value={embedCode(made.link, title)} />
        ) : (
          <p class="notice warning">
            {whyLong(made.program)} {text.tooLargeToEmbed}
          </p>
        ))}
      {error !== undefined && <LinkFailure error={error} />}
      {made?.program && <MissingAssets carried={made.program} to="sender" />}
      <LoopbackNotice />
    </div>
  );
}
