import { computed, effect, signal } from '@preact/signals';
import { siteStockFile } from '../../compiler/site-stock';
import { importText } from '../../i18n/import';
import { mediaText } from '../../i18n/media';
import type { Dropped } from '../../ui/dropped-files';
import { shortList } from '../../ui/short-list';
import { assetsIn } from '../saved-work/assets';
import type { Workspace } from '../workspace';
import { insertionFor } from './insertion';
import { type MediaFile, mediaIn, stockFiles } from './media-file';
import { addOwnMedia, isOwnMedia, removeOwnMedia, takesOwnMedia } from './own-media';

/** The state of "Pictures and sounds", for as long as it is open. */
export class Picker {
  /** The program's own files, and its lesson's. */
  readonly own = signal<MediaFile[]>([]);
  readonly stock = computed(() => stockFiles(this.own.value));
  private readonly chosenName = signal<string | undefined>(undefined);
  readonly chosen = computed(() => {
    const all = [...this.stock.value, ...this.own.value];
    return all.find(({ name }) => name === this.chosenName.value) ?? all[0];
  });
  /** The chosen picture's height over its width, which is known once it has been shown. */
  readonly aspect = signal(1);
  readonly insertion = computed(() => {
    const { files, activeFile, editor } = this.workspace;
    const caret = editor.peek()?.caret ?? { file: activeFile.value, offset: 0 };
    const chosen = this.chosen.value;
    return chosen && insertionFor({ ...chosen, aspect: this.aspect.value }, files.value, caret);
  });
  readonly takesOwn = computed(() => {
    const task = this.workspace.task.value;
    return task !== undefined && takesOwnMedia(task);
  });
  readonly canRemove = computed(
    () =>
      this.takesOwn.value && isOwnMedia(this.workspace.files.value, this.chosen.value?.name ?? ''),
  );
  /** What became of the last thing that was asked for. */
  readonly news = signal<{ text: string; isWarning?: boolean } | undefined>(undefined);
  private readonly speaker = new Audio();
  private readonly stopListing: () => void;
  private isClosed = false;

  constructor(private readonly workspace: Workspace) {
    this.stopListing = effect(() => {
      const [task, files] = [workspace.task.value, workspace.files.value];
      void assetsIn(files, workspace.store).then((own) => {
        if (files === workspace.files.peek()) this.own.value = mediaIn({ ...task?.assets, ...own });
      });
    });
  }

  /** Choosing a sound plays it. */
  async choose(file: MediaFile): Promise<void> {
    this.chosenName.value = file.name;
    this.news.value = undefined;
    this.speaker.pause();
    if (file.kind !== 'sound') return;
    try {
      const url = file.url ?? (await siteStockFile(file.name));
      if (this.isClosed || this.chosenName.peek() !== file.name) return;
      this.speaker.src = url;
      // It rejects when the next choice cuts it short.
      this.speaker.play().catch(() => undefined);
    } catch {
      this.news.value = { text: mediaText().soundMissing, isWarning: true };
    }
  }

  /** Puts the code in as one change, and gives a function that takes the caret there. */
  insert(): (() => void) | undefined {
    const { workspace } = this;
    const insertion = this.insertion.peek();
    if (!insertion) return undefined;
    const { file, offset } = insertion;
    workspace.showFile(file.name);
    workspace.edit(workspace.files.peek().map((each) => (each.name === file.name ? file : each)));
    const lines = file.text.slice(0, offset).split('\n');
    const place = { file: file.name, line: lines.length, column: lines.at(-1)?.length ?? 0 };
    return () => workspace.editor.peek()?.goTo(place);
  }

  async add(chosen: Dropped[]): Promise<void> {
    if (chosen.length === 0) return;
    const [text, files] = [mediaText(), importText()];
    const outcome = await addOwnMedia(this.workspace, chosen);
    if ('reason' in outcome) {
      const { reason, file } = outcome;
      this.news.value = {
        text: { ...files.refusals, notMedia: text.notMedia }[reason](file),
        isWarning: true,
      };
      return;
    }
    const added = files.added(shortList(outcome.names, files.more));
    this.chosenName.value = outcome.names[0];
    this.news.value = { text: outcome.replaced.length > 0 ? `${added} ${text.replaced}` : added };
  }

  remove(): void {
    const name = this.chosen.peek()?.name;
    if (!name || !this.canRemove.peek()) return;
    this.speaker.pause();
    removeOwnMedia(this.workspace, name);
    this.news.value = { text: mediaText().removed(name) };
  }

  close(): void {
    this.isClosed = true;
    this.speaker.pause();
    this.stopListing();
  }
}
