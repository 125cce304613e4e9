import { signal } from '@preact/signals';
import type { Assignment, OwnTask } from '../../links/format/contents';
import { blankAssignment, lessonOf, newId } from '../assignment';

export interface CatalogueLesson {
  id: string;
  title: string;
  /** An exercise's `label` gives its kind and level. */
  steps: { key: string; title: string; label?: string; minutes: number; fingerprint: string }[];
}

/** All that can be assigned. */
export type Catalogue = { title: string; lessons: CatalogueLesson[] }[];

const STARTER = `const ctx = document.querySelector('canvas').getContext('2d');\n\n`;

/** The assignment that a teacher is writing. */
export class AssignmentForm {
  readonly draft;
  readonly lessons: CatalogueLesson[];

  constructor(
    readonly catalogue: Catalogue,
    private readonly language: string,
  ) {
    this.lessons = catalogue.flatMap(({ lessons }) => lessons);
    this.draft = signal(blankAssignment(language));
  }

  get isEmpty(): boolean {
    const { steps, tasks } = this.draft.value;
    return steps.length + tasks.length === 0;
  }

  /** Roughly, taking the steps of a lesson to be equally long. */
  get minutes(): number {
    const sum = this.lessons
      .flatMap(({ steps }) => steps)
      .filter(({ key }) => this.draft.value.steps.includes(key))
      .reduce((total, { minutes }) => total + minutes, 0);
    return Math.ceil(Math.round(sum) / 5) * 5;
  }

  chosenOf(keys: string[]): number {
    return keys.filter((key) => this.draft.value.steps.includes(key)).length;
  }

  change(changes: Partial<Assignment>): void {
    this.draft.value = { ...this.draft.value, ...changes };
  }

  clear(): void {
    this.draft.value = blankAssignment(this.language);
  }

  /** A copy is a new assignment: its hand-ins and its pupils' drafts are apart from the original's. */
  copy(original: Assignment, title: string): void {
    this.draft.value = { ...original, id: newId(), title };
  }

  choose(keys: string[], isChosen: boolean): void {
    const others = this.draft.value.steps.filter((key) => !keys.includes(key));
    this.change({ steps: isChosen ? [...others, ...keys] : others });
  }

  chooseLesson(id: string): void {
    this.choose(keysIn(this.lessons.filter((lesson) => lesson.id === id)), true);
  }

  addTask(): void {
    const task = { id: newId(), title: '', text: '', starter: STARTER };
    this.change({ tasks: [...this.draft.value.tasks, task] });
  }

  changeTask(id: string, changes: Partial<OwnTask>): void {
    const tasks = this.draft.value.tasks.map((task) =>
      task.id === id ? { ...task, ...changes } : task,
    );
    this.change({ tasks });
  }

  removeTask(id: string): void {
    this.change({ tasks: this.draft.value.tasks.filter((task) => task.id !== id) });
  }

  /** With its steps in the course's order, as they are today, and a title if it was given none. */
  finished(): Assignment {
    const draft = this.draft.value;
    const steps = this.lessons
      .flatMap((lesson) => lesson.steps)
      .filter(({ key }) => draft.steps.includes(key));
    const firstLesson = this.lessons.find(({ id }) => id === lessonOf(steps[0]?.key ?? ''));
    return {
      ...draft,
      title: draft.title.trim() || (firstLesson ?? draft.tasks[0])?.title || '',
      note: draft.note.trim(),
      steps: steps.map(({ key }) => key),
      fingerprints: steps.map(({ fingerprint }) => fingerprint).join(''),
    };
  }
}

export function keysIn(lessons: CatalogueLesson[]): string[] {
  return lessons.flatMap(({ steps }) => steps.map(({ key }) => key));
}
