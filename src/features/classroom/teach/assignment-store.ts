import { signal } from '@preact/signals';
import { onReturn } from '../../../ui/storage/window-channel';
import type { Assignment } from '../../links/format/contents';
import { savedAssignments } from '../saved-assignments';
import { KeyValueStore } from '../storage';
import { AssignmentForm, type Catalogue } from './assignment-form';

/** A teacher's assignments, and the one being written, which outlasts a reload too. */
export class AssignmentStore {
  readonly form: AssignmentForm;
  readonly assignments = signal<Assignment[]>([]);
  /** The last to be deleted, which can be had back. */
  readonly deleted = signal<Assignment | undefined>(undefined);
  private readonly settings = new KeyValueStore<Assignment>('settings');

  constructor(catalogue: Catalogue, language: string) {
    this.form = new AssignmentForm(catalogue, language);
  }

  get isChanging(): boolean {
    return this.assignments.value.some(({ id }) => id === this.form.draft.value.id);
  }

  /** With `lessonId`, that lesson is chosen, in an assignment that has not been given out yet. */
  async open(lessonId: string | null): Promise<void> {
    const { form } = this;
    savedAssignments.watch(() => void this.list());
    onReturn(() => void this.list());
    await this.list();
    form.draft.value = (await this.settings.get('draft')) ?? form.draft.value;
    const opened = form.draft.value;
    if (lessonId && this.isChanging) form.clear();
    if (lessonId) form.chooseLesson(lessonId);
    form.draft.subscribe((draft) => draft === opened || this.settings.put('draft', draft));
  }

  /** Lists the assignment in the form, and clears the form for the next. */
  async finish(): Promise<Assignment> {
    const assignment = this.form.finished();
    await this.save(assignment);
    this.form.clear();
    return assignment;
  }

  async save(assignment: Assignment): Promise<void> {
    await savedAssignments.save(assignment);
    this.deleted.value = undefined;
    await this.list();
  }

  async delete(assignment: Assignment): Promise<void> {
    if (await savedAssignments.remove(assignment.id)) this.deleted.value = assignment;
    await this.list();
  }

  private async list(): Promise<void> {
    this.assignments.value = await savedAssignments.list();
  }
}
