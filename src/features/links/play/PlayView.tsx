import type { JSX } from 'preact';
import { compiler } from '../../../compiler/client';
import { shareText } from '../../../i18n/share';
import { workspaceText } from '../../../i18n/workspace';
import { Icon } from '../../../ui/components/Icon';
import { lazy } from '../../../ui/components/lazy';
import { StageView } from '../../../workspace/components/StageView';
import { MissingAssets } from '../components/MissingAssets';
import type { SharedProgram } from '../format/contents';
import type { Player } from './player';

const effectNotes = () => import('../../../workspace/notes/EffectNotes');
const OfferedFiles = lazy(async () => (await effectNotes()).OfferedFiles);
const StorageNote = lazy(async () => (await effectNotes()).StorageNote);

interface BarButtonProps {
  icon: Parameters<typeof Icon>[0]['name'];
  label: string;
  /** Whether the label is written out, where there is room. */
  isWorded?: boolean;
  onClick(): void;
}

function BarButton({ icon, label, isWorded, onClick }: BarButtonProps): JSX.Element {
  return (
    <button type="button" class="button quiet" aria-label={label} title={label} onClick={onClick}>
      <Icon name={icon} />
      {isWorded && <span>{label}</span>}
    </button>
  );
}

/** What lies over the program while it is not playing. */
function Interruption({ player }: { player: Player }): JSX.Element | null {
  const { play: text } = shareText();
  const { workspace } = player;
  const { controller } = workspace;
  const [trouble, effects] = [player.trouble.value, workspace.effects.value];
  if (workspace.isBusy.value && !controller.shown.run.value) {
    const { state, progress } = compiler.esbuild;
    const { opening } = workspaceText();
    return (
      <p class="play-waiting">
        {opening}
        {state.value === 'loading' && <progress value={progress} aria-label={opening} />}
      </p>
    );
  }
  if (!trouble && controller.playing.value) return null;
  const goOn = (): void => (trouble ? workspace.run() : controller.setPlaying(true));
  return (
    <div class="play-card card stack">
      {trouble && (
        <p role="alert">
          {trouble.words} {trouble.detail && <samp translate={false}>{trouble.detail}</samp>}
        </p>
      )}
      <button type="button" class="button primary" onClick={goOn}>
        <Icon name={trouble ? 'reset' : 'play'} />
        {trouble ? workspaceText().tryAgain : text.goOn}
      </button>
      {effects && <StorageNote workspace={workspace} effects={effects} />}
    </div>
  );
}

interface Props {
  player: Player;
  program: SharedProgram;
  title: string;
  codeAddress: string;
}

export function PlayView({ player, program, title, codeAddress }: Props): JSX.Element {
  const { play: text } = shareText();
  const { workspace } = player;
  const { controller, isEnlarged } = workspace;
  const offers = workspace.effects.value?.offers;
  const isPlaying = controller.playing.value;
  const rejection = player.rejection.value;
  return (
    <>
      <div class={isEnlarged.value ? 'play-bar aside' : 'play-bar'}>
        <h1>{title}</h1>
        <BarButton
          icon={isPlaying ? 'pause' : 'play'}
          label={isPlaying ? text.pause : text.resume}
          onClick={() => controller.setPlaying(!isPlaying)}
        />
        <BarButton icon="reset" label={text.again} isWorded onClick={() => workspace.run()} />
        <BarButton
          icon={isEnlarged.value ? 'shrink' : 'enlarge'}
          label={isEnlarged.value ? text.leaveFullScreen : text.fullScreen}
          isWorded
          onClick={() => {
            isEnlarged.value = !isEnlarged.value;
          }}
        />
        <a class="button" href={codeAddress}>
          {text.seeCode}
        </a>
      </div>
      <div class="screen" aria-busy={workspace.isBusy.value || controller.display.isChanging.value}>
        <StageView controller={controller} />
        <Interruption player={player} />
      </div>
      <div class="play-notes" role="status">
        <MissingAssets carried={program} to="receiver" />
        {rejection && (
          <p class="notice warning">
            {rejection.words} <samp translate={false}>{rejection.detail}</samp>
          </p>
        )}
        {offers && offers.waiting.value.length > 0 && <OfferedFiles offers={offers} />}
      </div>
    </>
  );
}
