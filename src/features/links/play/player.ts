import { computed, effect, untracked } from '@preact/signals';
import { shareText } from '../../../i18n/share';
import { KeyFocus } from '../../../workspace/notes/key-focus';
import type { Workspace } from '../../../workspace/workspace';
import { type PlayTrouble, rejectionIn, troubleWith } from './trouble';

/** A workspace as a player has it: with no code, and with the keys and the screen its own. */
export class Player {
  readonly trouble = computed((): PlayTrouble | undefined => {
    const { notice, controller } = this.workspace;
    if (notice.value?.kind === 'notRun') return { words: shareText().play.troubles.froze };
    const { outcome, run } = controller.shown;
    if (controller.isStarting.value) return undefined;
    return troubleWith(outcome.value?.problems ?? [], run.value !== undefined);
  });
  /** A mistake to tell of beside the program, which plays on. */
  readonly rejection = computed((): PlayTrouble | undefined => {
    const { shown, isStarting } = this.workspace.controller;
    if (isStarting.value || this.trouble.value) return undefined;
    return rejectionIn(shown.outcome.value?.problems ?? []);
  });
  private readonly keyFocus: KeyFocus;

  constructor(readonly workspace: Workspace) {
    const { shown, display, playing } = workspace.controller;
    display.stage.largestScale = Number.POSITIVE_INFINITY;
    this.keyFocus = new KeyFocus(workspace);
    effect(() => {
      // A frame that has only just been shown has yet to be told to play, and would drop a key.
      const isReady = shown.run.value && !shown.request.value && !display.isChanging.value;
      if (isReady && playing.value) untracked(() => this.keyFocus.enter());
    });
    // A press that just misses the canvas must not take the keys away.
    display.stage.element.addEventListener('mousedown', (event) => {
      event.preventDefault();
      this.keyFocus.enter();
    });
    workspace.isEnlarged.subscribe((isEnlarged) => this.fillScreen(isEnlarged));
    document.addEventListener('fullscreenchange', () => {
      workspace.isEnlarged.value = document.fullscreenElement !== null;
    });
    // Back may bring the page out of the browser's cache, with the focus on the link that left it.
    addEventListener('pageshow', () => this.keyFocus.enter());
  }

  /** An iPhone has no full screen for pages, and a browser may refuse. The bar still makes way. */
  private fillScreen(isOn: boolean): void {
    if (isOn) document.documentElement.requestFullscreen?.().catch(() => undefined);
    else if (document.fullscreenElement) void document.exitFullscreen();
    this.keyFocus.enter();
  }
}
