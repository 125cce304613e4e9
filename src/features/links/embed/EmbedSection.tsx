import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { exportText } from '../../../i18n/export';
import { shareText } from '../../../i18n/share';
import { Choice, CopyField } from '../../../ui/components/controls';
import { usePromise } from '../../../ui/components/use-promise';
import type { Workspace } from '../../../workspace/workspace';
import { LoopbackNotice } from '../components/LinkBox';
import { StrandedAssets } from '../components/StrandedAssets';
import { embedCode, programEmbedAddress, stepEmbedAddress, stepIn } from './addresses';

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
  const link = usePromise(
    async () =>
      step && shown === 'step' ? stepEmbedAddress(step) : programEmbedAddress(workspace),
    [shown],
  );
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
      {link.value && <CopyField label={text.embedCode} value={embedCode(link.value, title)} />}
      {link.error !== undefined && <p class="notice warning">{shareText().cannotMake}</p>}
      <StrandedAssets files={workspace.files.value} to="sender" />
      <LoopbackNotice />
    </div>
  );
}
